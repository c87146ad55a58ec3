' Breadth-first flood fill of a 28 by 31 maze.
CONST ROUNDS = 2500
CONST WALL = -1, CLEAR_TILE = 0

DIM maze(1 TO 31, 1 TO 28), depth(1 TO 31, 1 TO 28)
DIM queueX(1 TO 868), queueY(1 TO 868)
DIM dx(1 TO 4), dy(1 TO 4)
dx(2) = -1: dx(4) = 1
dy(1) = -1: dy(3) = 1

DIM checksum, x, y
DIM seed = 1
FOR y = 1 TO 31
  FOR x = 1 TO 28
    seed = (seed * 75 + 74) MOD 65537
    IF seed < 18000 THEN maze(y, x) = WALL
  NEXT
NEXT
FOR x = 1 TO 28: maze(1, x) = WALL: maze(31, x) = WALL: NEXT
FOR y = 1 TO 31: maze(y, 1) = WALL: maze(y, 28) = WALL: NEXT

FOR round = 1 TO ROUNDS
  ' "depth = maze" would do, but the other versions copy tile by tile.
  FOR y = 1 TO 31
    FOR x = 1 TO 28: depth(y, x) = maze(y, x): NEXT
  NEXT
  x = 2 + round MOD 26: y = 2 + round MOD 29
  depth(y, x) = 1: queueX(1) = x: queueY(1) = y
  DIM head = 1, tail = 1, sum = 0
  DO
    x = queueX(head): y = queueY(head)
    DIM distance = depth(y, x)
    sum = sum + distance
    FOR k = 1 TO 4
      DIM nextX = x + dx(k), nextY = y + dy(k)
      IF depth(nextY, nextX) = CLEAR_TILE THEN
        depth(nextY, nextX) = distance + 1
        tail = tail + 1
        queueX(tail) = nextX: queueY(tail) = nextY
      END IF
    NEXT
    head = head + 1
  LOOP WHILE head <= tail
  checksum = (checksum * 3 + sum) MOD 65521
NEXT
PRINT checksum
