package table

import (
	"runtime"
	"strings"
	"testing"
)

// keptAlive returns the bytes that stay in use while the result of build does.
func keptAlive(build func() any) int {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	result := build()
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(result)
	return int(after.HeapAlloc) - int(before.HeapAlloc)
}

func TestResultsDoNotKeepTheFileAlive(t *testing.T) {
	const padding = 4 << 20
	for _, text := range []string{
		"title\nid,name,height,label\n1,a,\"1,200.5\",yes\n2,b,2.5,no\n3,c,3.5,maybe\n4,d,4.5,no\nfooter\n",
		"x,label\n1,yes\noops,no\n3,no\n",
		"title\n1 1:2\n-1 2:3\nfooter\n",
		"1 1:2\n-1 2:3\n1 2:1 oops\n1 1:1\n",
	} {
		kept := keptAlive(func() any {
			data, err := Open(text+strings.Repeat("\n", padding), nil)
			return []any{data, err}
		})
		if kept > padding/4 {
			t.Errorf("%q keeps %d bytes alive", text, kept)
		}
	}
}

func TestSizeIsWhatATableKeepsAlive(t *testing.T) {
	for _, c := range []struct {
		name, row string
		rows      int
		most      int // A row may take so many bytes.
	}{
		{name: "numbers", row: "0.123456789,0.987654321,1\n", rows: 50_000, most: 29},
		{name: "classes", row: "0.123456789,0.987654321,yes\n", rows: 50_000, most: 32},
		{name: "prose", row: "1,a sentence that is most of the row,yes\n", rows: 50_000, most: 70},
		{name: "wide", row: strings.Repeat("1,", 20_000) + "1\n", rows: 2, most: 820_000},
		{name: "LIBSVM", row: "1 3:0.5 7:0.25\n", rows: 50_000, most: 36},
	} {
		size := 0
		kept := keptAlive(func() any {
			table, err := Read(strings.Repeat(c.row, c.rows), nil)
			if err != nil {
				t.Fatal(err)
			}
			size = table.Size()
			return table
		})
		if size < kept*9/10 || size > kept*11/10 || size > c.most*c.rows {
			t.Errorf("%s: the size is %d, and %d bytes are kept alive", c.name, size, kept)
		}
	}
}
