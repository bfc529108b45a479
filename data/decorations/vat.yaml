name: Vat
sprite: vat
size: 3
