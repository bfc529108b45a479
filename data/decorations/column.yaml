name: Column
sprite: capital
size: 1.16
stem: column_shaft
