package scheme

import "k8s.io/apimachinery/pkg/runtime"

var ExtraAddToSchemeCalls int

func ExtraAddToScheme(*runtime.Scheme) { ExtraAddToSchemeCalls++ }
