package conversion

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/shipped/convert"
)

// emitTable adds a kind's table to an engine, as a Go literal with one field of the API on each line.
func emitTable(pass *gen.Pass, engine model.Folder, k *versions.Kind) {
	pass.Emit(headerFor(pass, k).Text(engine.File("table_"+fileOf(k)), func(text *bytes.Buffer) error {
		table := k.Table()
		fmt.Fprintf(text, "package convert\n\nfunc init() {\n")
		fmt.Fprintf(text, "kinds[%q] = &Kind{Group: %q, Name: %q, Versions: []*Version{\n", k.CRD.Object.Name, table.Group, table.Name)
		for _, v := range table.Versions {
			fmt.Fprintf(text, "{Name: %q, Root: &Field%s},\n", v.Name, fieldLiteral(v.Root))
		}
		text.WriteString("}}\n}\n")
		return nil
	}))
}

var formNames = map[convert.Form]string{convert.Struct: "Struct", convert.List: "List", convert.Map: "Map"}

// fieldLiteral returns a Field as a Go literal. It leaves out zero values, and puts Each and Fields last, since
// they take several lines.
func fieldLiteral(f *convert.Field) string {
	var entries []string
	for field, value := range reflect.ValueOf(f).Elem().Fields() {
		if !field.IsExported() || value.IsZero() {
			continue
		}
		switch value := value.Interface().(type) {
		case convert.Form:
			entries = append(entries, field.Name+": "+formNames[value])
		case string:
			entries = append(entries, field.Name+": "+stringLiteral(value))
		case bool, []string:
			entries = append(entries, fmt.Sprintf("%s: %#v", field.Name, value))
		}
	}
	if f.Each != nil {
		entries = append(entries, "Each: &Field"+fieldLiteral(f.Each))
	}
	if len(f.Fields) > 0 {
		lines := "Fields: []*Field{\n"
		for _, child := range f.Fields {
			lines += fieldLiteral(child) + ",\n"
		}
		entries = append(entries, lines+"}")
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// stringLiteral returns a Go string. It uses backquotes for a text with double quotes, so that JSON needs no
// backslashes.
func stringLiteral(text string) string {
	if strings.Contains(text, `"`) && strconv.CanBackquote(text) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}
