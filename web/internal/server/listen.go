package server

import (
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"
)

// windowsAddressInUse is WSAEADDRINUSE, which Windows returns in place of EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

// Listen opens a port on loopback, with errors that say what to do. Port "0" picks a free one.
func Listen(port string) (net.Listener, error) {
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return nil, fmt.Errorf("the port must be a number from 0 to 65535, not %q", port)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("port %s is already in use; stop the program that has it, or set PORT to another (PORT=0 picks a free one)", port)
	}
	return listener, err
}
