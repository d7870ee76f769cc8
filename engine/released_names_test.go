package engine_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"testing"
)

// Programs written against the release must keep compiling. Names may be added, but none may go or change.
func TestReleasedNames(t *testing.T) {
	source := importer.ForCompiler(token.NewFileSet(), "source", nil)
	var lines []string
	for _, path := range []string{"plaviz/engine", "plaviz/engine/dataset", "plaviz/engine/lab"} {
		pkg, err := source.Import(path)
		must(t, err)
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				lines = append(lines, describeObject(pkg.Name()+"."+name, pkg.Scope().Lookup(name))...)
			}
		}
	}
	checkReleased(t, "names", lines)
}

// describeObject returns a line for each thing about the object that a program can rely on.
func describeObject(name string, object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s: const %s = %s", name, describeType(object.Type()), object.Val())}
	case *types.TypeName:
		return describeNamedType(name, object.Type())
	}
	return []string{name + ": " + describeType(object.Type())}
}

func describeNamedType(name string, typ types.Type) []string {
	var lines []string
	if types.Comparable(typ) {
		lines = append(lines, name+" ==: allowed")
	}
	structure, isStruct := typ.Underlying().(*types.Struct)
	if isStruct {
		lines = append(lines, name+": struct")
		for field := range structure.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("%s.%s: field %s", name, field.Name(), describeType(field.Type())))
			}
		}
	} else {
		lines = append(lines, name+": type "+describeType(typ.Underlying()))
	}
	for _, receiver := range []types.Type{typ, types.NewPointer(typ)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, fmt.Sprintf("(%s).%s: %s", describeType(receiver), method.Obj().Name(), describeType(method.Type())))
			}
		}
	}
	return lines
}

// describeType leaves out the names of parameters, which no caller depends on.
func describeType(typ types.Type) string {
	signature, isFunc := typ.(*types.Signature)
	if isFunc {
		typ = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(typ, (*types.Package).Name)
}

func unnamed(list *types.Tuple) *types.Tuple {
	var variables []*types.Var
	for v := range list.Variables() {
		variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(variables...)
}
