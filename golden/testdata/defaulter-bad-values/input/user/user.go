package user

import _ "example.com/demo/api"

const Name = "n"
