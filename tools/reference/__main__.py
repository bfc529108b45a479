from game.common.files import write_atomically
from tools.reference import generated_files

for path, text in generated_files().items():
    write_atomically(path, text)
