crd-folder: deploy
strict: maybe
accept:
- rule: field-removed
