package v1

import "k8s.io/apimachinery/pkg/labels"

type CartListerExpansion interface{ Count() int }

type CartNamespaceListerExpansion interface{}

func (l *cartLister) Count() int {
	all, _ := l.List(labels.Everything())
	return len(all)
}
