also: [ctrlclient]
