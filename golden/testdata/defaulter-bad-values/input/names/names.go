package names

const secret = "s"
