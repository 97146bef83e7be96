only: [conversion]
