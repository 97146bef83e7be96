package applyconfig

import (
	"fmt"
	"go/types"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
)

// method declares a method of the configuration. Each line of body must be indented, and end in a newline.
func (f typeFile) method(doc, signature, body string) {
	f.Declare(commentLines(doc), "func (b *"+f.t.GoName()+") "+signature+" {\n"+body+"}")
}

func (f typeFile) setters() {
	for _, s := range f.t.Setters {
		f.setter(s)
	}
	for _, s := range f.t.Setters {
		if s.Getter {
			f.getter(s)
		}
	}
}

func (f typeFile) getter(s model.Setter) {
	name := "Get" + s.Name
	body, target := f.reach(s)
	doc := name + " returns " + s.Field.Name + ", or nil if it is not set."
	f.method(doc, name+"() "+gocode.TypeText(s.Field.Type), body+"\treturn "+target+"\n")
}

// reach returns the statements that make the embedded structs on the way to a
// field, and the field.
func (f typeFile) reach(s model.Setter) (statements, field string) {
	path := "b"
	for _, embedded := range s.Through {
		path += "." + embedded.Name
		if pointer, ok := embedded.Type.(*types.Pointer); ok {
			statements += fmt.Sprintf(allocate, path, gocode.TypeText(pointer.Elem()))
		}
	}
	return statements, path + "." + s.Field.Name
}

// Formats for the bodies of setters. The first argument of each is the field.
const (
	allocate = `	if %[1]s == nil {
		%[1]s = &%[2]s{}
	}
`
	appendPointees = `	for _, value := range values {
		if value == nil {
			panic(%[2]q)
		}
		%[1]s = append(%[1]s, *value)
	}
`
	putEntries = `	if %[1]s == nil && len(entries) > 0 {
		%[1]s = make(%[2]s, len(entries))
	}
	%[3]s.Copy(%[1]s, entries)
`
)

func (f typeFile) setter(s model.Setter) {
	name, field := "With"+s.Name, s.Field.Name
	body, target := f.reach(s)
	argument := gocode.TypeText(s.Argument)
	doc, param := name+" sets "+field+".", "value "+argument
	switch s.Mode {
	case model.Assign:
		body += "\t" + target + " = value\n"
	case model.AssignAddress:
		body += "\t" + target + " = &value\n"
	case model.Append:
		doc, param = name+" appends to "+field+".", "values ..."+argument
		body += "\t" + target + " = append(" + target + ", values...)\n"
	case model.AppendPointees:
		doc, param = name+" appends to "+field+". It panics on a nil value.", "values ..."+argument
		if pointer, ok := s.Field.Type.(*types.Pointer); ok {
			body += fmt.Sprintf(allocate, target, gocode.TypeText(pointer.Elem()))
			target = "*" + target
		}
		body += fmt.Sprintf(appendPointees, target, "nil value passed to "+name)
	case model.PutEntries:
		doc, param = name+" adds entries to "+field+", replacing those with the same key.", "entries "+argument
		body += fmt.Sprintf(putEntries, target, argument, gocode.Qualifier("maps"))
	}
	doc = strings.TrimSpace(doc + "\n\n" + s.Field.Doc)
	f.method(doc, name+"("+param+") *"+f.t.GoName(), body+"\treturn b\n")
}
