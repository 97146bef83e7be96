package v1

type Port struct{ Number int32 }
