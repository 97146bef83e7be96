package shared

type Left = Right

type Right = Left
