package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// Where a function assigns to an outer var that is declared further down, minify may take
// that var for the function's own: "var a=b; b=0" becomes "var a=b, b=0". The script still
// runs, and does the wrong thing. Declaring such a var first avoids that.

// wrapperStart opens esbuild's iife format.
const wrapperStart = "\"use strict\";\n(() => {\n"

func declareLateVarsFirst(bundle string) (string, error) {
	names, err := lateVars(bundle)
	if err != nil || len(names) == 0 {
		return bundle, err
	}
	body := strings.TrimPrefix(bundle, wrapperStart)
	bundle = bundle[:len(bundle)-len(body)] + "var " + strings.Join(names, ", ") + ";\n" + body
	if names, err = lateVars(bundle); len(names) > 0 {
		return "", fmt.Errorf("minify could break the variables %v, which are not at the top of the bundle", names)
	}
	return bundle, err
}

func lateVars(script string) ([]string, error) {
	tree, err := js.Parse(parse.NewInputString(script), js.Options{})
	if err != nil {
		return nil, err
	}
	var names []string
	js.Walk(lateVarFinder{&tree.Scope, &names}, tree)
	return names, nil
}

type lateVarFinder struct {
	function *js.Scope
	names    *[]string
}

func (f lateVarFinder) Enter(node js.INode) js.IVisitor {
	switch node := node.(type) {
	case *js.BlockStmt:
		if node.Func == &node.Scope {
			f.function = &node.Scope
		}
	case *js.BinaryExpr:
		v, isVar := node.X.(*js.Var)
		seemsOwn := isVar && node.Op == js.EqToken && v.Decl == js.VariableDecl
		if seemsOwn && len(f.function.VarDecls) > 0 && !slices.Contains(f.function.Declared, v) {
			*f.names = append(*f.names, string(v.Data))
		}
	}
	return f
}

func (lateVarFinder) Exit(js.INode) {}
