package fake

func (c *fakeCarts) Where() string { return c.Namespace() + "/" + c.Resource().Resource }
