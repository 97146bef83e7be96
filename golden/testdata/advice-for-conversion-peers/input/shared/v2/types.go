package v2

type Port struct{ Number string }
