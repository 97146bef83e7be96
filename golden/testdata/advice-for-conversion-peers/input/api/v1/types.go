package v1

import sharedv1 "example.com/demo/shared/v1"

type Spec struct{ Port sharedv1.Port }
