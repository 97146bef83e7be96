package v1

type CartExpansion interface {
	Where() string
}

func (c *carts) Where() string { return c.GetNamespace() }
