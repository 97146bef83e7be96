rules: off
year: [2024, 2025]
accept: everything
strict: true
strict: false
---
lenient: true
