' The tiles that the debugger shades, as runs along a row: x, y, width and height.

CONST ZONE_NUMBERS = 4 * 64            ' further runs work as any other, but are not shaded

DIM slowZones(1 TO ZONE_NUMBERS), slowNumbers
DIM noUpZones(1 TO ZONE_NUMBERS), noUpNumbers

SUB ListZones
  slowNumbers = 0: noUpNumbers = 0
  FOR y = maze.top TO maze.bottom
    FOR x = maze.left TO maze.right
      IF isSlow(x, y) THEN AddToZones slowZones(), slowNumbers, x, y
      IF isNoUp(x, y) THEN AddToZones noUpZones(), noUpNumbers, x, y
    NEXT
  NEXT
END SUB

SUB AddToZones(zones(), BYREF used, x, y)
  IF used > 0 THEN
    DIM isNext = zones(used - 2) = y AND zones(used - 3) + zones(used - 1) = x
    IF isNext THEN INC zones(used - 1): EXIT SUB
  END IF
  IF used = ZONE_NUMBERS THEN EXIT SUB
  zones(used + 1) = x: zones(used + 2) = y: zones(used + 3) = 1: zones(used + 4) = 1
  used += 4
END SUB
