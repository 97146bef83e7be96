package schema

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// The methods here each set one keyword of an override that server-side apply goes by.

func (o *fieldOverrides) setStructType(n *Node, value string) error {
	target := n.innermost()
	if target.Schema.Type != "object" {
		return fmt.Errorf("%s is %s and not a struct; "+
			"use mapType or listType in +crdsmith:override for a map or list itself", target.Path(), target.Describe())
	}
	for _, key := range n.Schema.XListMapKeys {
		// The user cannot put +required on an imported key.
		if field := target.Child(key); field != nil && field.Field != nil && !field.Field.Owner.Package.TakesBlame() {
			requireKey(field)
		}
	}
	return o.setMergeType(target, value)
}

func (o *fieldOverrides) setMapType(n *Node, value string) error {
	if n.Schema.Type != "object" {
		return fmt.Errorf("%s is %s and not a map; remove mapType", n.Path(), n.Describe())
	}
	return o.setMergeType(n, value)
}

func (o *fieldOverrides) setMergeType(n *Node, value string) error {
	if err := checkWord(value, markers.Override.Words["MapType"]); err != nil {
		return err
	}
	o.claim(n, markers.MapType, value)
	n.Schema.XMapType = &value
	if value == "granular" && !o.isTrial {
		o.merges = append(o.merges, merge{o.marker, n})
	}
	return nil
}

func (o *fieldOverrides) setListType(n *Node, value string, keys []string) error {
	if err := checkWord(value, markers.Override.Words["ListType"]); err != nil {
		return err
	}
	element := n.Child(Element)
	switch {
	case n.Schema.Type != "array" || element == nil:
		return fmt.Errorf("%s is %s and not a list; remove listType and listMapKeys", n.Path(), n.Describe())
	case value != "map" && len(keys) > 0:
		return errors.New("only a list of type map has keys; write listType=map")
	case value != "map":
		n.Schema.XListMapKeys = nil
	case len(keys) > 0:
		o.claim(n, markers.ListMapKey, fmt.Sprint(keys))
		n.Schema.XListMapKeys = keys
	case len(n.Schema.XListMapKeys) == 0:
		return fmt.Errorf("a list of type map needs keys; add listMapKeys with some of %s",
			strings.Join(element.childNames(), ", "))
	}
	for _, key := range keys {
		if element.Child(key) == nil {
			return errors.New(element.Missing(key))
		}
		requireKey(element.Child(key))
	}
	o.claim(n, markers.ListType, value)
	n.Schema.XListType = &value
	if value != "atomic" && !o.isTrial {
		o.merges = append(o.merges, merge{o.marker, n})
	}
	return nil
}

// requireKey meets the server's demand that every element has its keys.
func requireKey(key *Node) {
	if key.Schema.Default == nil && !key.IsRequired() {
		key.setRequired(true)
	}
}

func checkWord(value string, words []string) error {
	if slices.Contains(words, value) {
		return nil
	}
	return fmt.Errorf("unknown value %q; %s", value, suggest.Hint(value, words))
}

func (o *fieldOverrides) setMerging(n *Node, override markers.OverrideValue) error {
	if len(override.ListMapKeys) > 0 && override.ListType == "" {
		override.ListType = "map"
	}
	var steps []error
	if override.ListType != "" {
		steps = append(steps, o.setListType(n, override.ListType, override.ListMapKeys))
	}
	if override.MapType != "" {
		steps = append(steps, o.setMapType(n, override.MapType))
	}
	if override.StructType != "" {
		steps = append(steps, o.setStructType(n, override.StructType))
	}
	return errors.Join(steps...)
}

// merge is a node that a marker has opened to several field managers.
type merge struct {
	marker *load.Marker
	node   *Node
}

// AtomicAncestor returns the nearest node above this one that an apply replaces whole, or nil.
func (n *Node) AtomicAncestor() *Node {
	for n = n.Parent; n != nil; n = n.Parent {
		schema := n.Schema
		isMarkedAtomic := schema.XMapType != nil && *schema.XMapType == "atomic"
		isKeyed := schema.XListType != nil && *schema.XListType == "map"
		if isMarkedAtomic || schema.Type == "array" && !isKeyed {
			return n
		}
	}
	return nil
}
