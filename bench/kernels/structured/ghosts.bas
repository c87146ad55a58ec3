' Four ghosts chase a wandering player on a street grid.
CONST ROUNDS = 400000
CONST WALL = 1, STREET = 0

DIM maze(1 TO 30, 1 TO 30)
DIM ghostX(1 TO 4), ghostY(1 TO 4), heading(1 TO 4)
DIM dx(1 TO 4), dy(1 TO 4), opposite(1 TO 4), homeX(1 TO 4), homeY(1 TO 4)
FOR i = 1 TO 4: READ dx(i), dy(i), opposite(i), homeX(i), homeY(i): NEXT
DATA 0, -1, 3, 29, 2
DATA -1, 0, 4, 2, 2
DATA 0, 1, 1, 29, 29
DATA 1, 0, 2, 2, 29

DIM x, y, u, v
FOR y = 1 TO 30
  FOR x = 1 TO 30: maze(y, x) = WALL: NEXT
NEXT
FOR y = 2 TO 29 STEP 3
  FOR x = 2 TO 29: maze(y, x) = STREET: maze(x, y) = STREET: NEXT
NEXT
FOR g = 1 TO 4: ghostX(g) = homeX(g): ghostY(g) = homeY(g): heading(g) = 1: NEXT

DIM playerX = 14, playerY = 23, way = 2, seed = 1, checksum
FOR round = 1 TO ROUNDS
  seed = (seed * 75 + 74) MOD 65537
  DIM turn = 1 + seed MOD 4
  IF maze(playerY + dy(turn), playerX + dx(turn)) = STREET THEN way = turn
  IF maze(playerY + dy(way), playerX + dx(way)) = STREET THEN
    playerX = playerX + dx(way): playerY = playerY + dy(way)
  END IF

  FOR g = 1 TO 4
    x = ghostX(g): y = ghostY(g)
    DIM targetX = playerX, targetY = playerY
    IF g = 2 THEN
      targetX = playerX + 4 * dx(way): targetY = playerY + 4 * dy(way)
    ELSEIF g = 3 THEN
      targetX = 2 * (playerX + 2 * dx(way)) - ghostX(1)
      targetY = 2 * (playerY + 2 * dy(way)) - ghostY(1)
    ELSEIF g = 4 THEN
      u = x - playerX: v = y - playerY
      IF u * u + v * v < 64 THEN targetX = homeX(g): targetY = homeY(g)
    END IF

    DIM back = opposite(heading(g))
    DIM best = 99999, bestWay = back
    FOR k = 1 TO 4
      IF k <> back THEN
        DIM nextX = x + dx(k), nextY = y + dy(k)
        IF maze(nextY, nextX) = STREET THEN
          u = nextX - targetX: v = nextY - targetY
          DIM distance = u * u + v * v
          IF distance < best THEN best = distance: bestWay = k
        END IF
      END IF
    NEXT
    ghostX(g) = x + dx(bestWay): ghostY(g) = y + dy(bestWay): heading(g) = bestWay
    checksum = checksum + best + bestWay
  NEXT
  checksum = checksum * 3 MOD 65521
NEXT
PRINT checksum
