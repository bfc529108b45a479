name: Street lamp
sprite: street_lamp
size: 4
