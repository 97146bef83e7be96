package box

type Box[T any] struct{ Value T }

type Optional[T any] struct{ value T }

type Table[T any] struct{ Rows []row[T] }

type row[T any] struct{ Cell T }
