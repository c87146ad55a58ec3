TYPE Point
  x AS INTEGER
  y AS INTEGER
END TYPE
TYPE Ghost
  name AS STRING
  target AS Point
  trail(1 TO 3) AS Point
END TYPE
DIM ghosts(3) AS Ghost, spare AS Ghost, grid(-1 TO 1, 2), i = 2

ghosts(i).name = "Inky"
ghosts(i).target.x = 5
ghosts(i).trail(i + 1).y = 7
spare = ghosts(i)
ghosts(i).target.x = 6
PRINT spare.name; spare.target.x; spare.trail(3).y; ghosts(2).target.x; ghosts(1).target.x

SWAP ghosts(i), ghosts(0)
SWAP spare.target, spare.trail(3)
PRINT ghosts(0).name; ghosts(0).target.x; LEN(ghosts(2).name); spare.target.y; spare.trail(3).x

grid(i - 3, i) = 9
PRINT grid(-1, 2); grid(0, 0)
PRINT ghosts(i).trail(i + 2).x
