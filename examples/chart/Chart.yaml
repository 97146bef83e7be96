apiVersion: v2
name: seats
description: Shares out the seats of Pools among Reservations.
version: 0.1.0
