package words

import "example.com/demo/words/far"

const Far = far.Away
