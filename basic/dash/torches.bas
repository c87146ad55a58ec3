' Torches on the walls. Their flames are redrawn by turns, and the bricks round them share one
' colour, which flickers.

CONST MOST_TORCHES = 16, FLAME_FRAMES = 8

DIM torches(MOST_TORCHES - 1) AS Point, torchCount   ' the top left pixel of the bricks behind each
DIM flickerFrames

' On each block that has a * at its top left.
SUB HangTorches
  torchCount = 0
  FOR y = maze.top TO maze.bottom
    DIM row$ = mazeRow$(y - maze.top + 1), found = INSTR(row$, "*")
    DO WHILE found > 0 AND torchCount < MOST_TORCHES
      DIM x = maze.left + found - 1
      IF IsBlock(x, y) THEN HangTorch x * TILE_SIZE + HALF_TILE, y * TILE_SIZE + HALF_TILE
      found = INSTR(found + 1, row$, "*")
    LOOP
  NEXT
END SUB

SUB HangTorch(x, y)
  DrawBricks x, y, GLOW_INK
  Patch GLOW_INK, x - 4, y + 4, 4, 3
  Patch GLOW_INK, x + 8, y + 4, 3, 3
  SetPoint torches(torchCount), x, y
  DrawFlame torches(torchCount), 0
  INC torchCount
END SUB

SUB DrawFlame(torch AS Point, lean)
  DIM x = torch.x + 2, y = torch.y
  Patch FLOOR_INK, x - 1, y - 2, 6, 9
  Patch BROWN, x + 1, y + 4, 2, 3
  Patch STEEL, x, y + 4, 4, 1
  Patch RED, x + 1 + lean, y - 2, 1, 2
  Patch ORANGE, x + lean, y, 3, 1
  Patch ORANGE, x, y + 1, 4, 3
  Patch GOLD, x + 1, y + 1 + lean, 2, 3 - lean
END SUB

SUB LightTorches(glow)
  PALETTE GLOW_INK, Mix(140, 164, glow), Mix(88, 100, glow), 64
END SUB

SUB FlickerTorches
  IF isBoardBlank OR PREFERS("steady") THEN EXIT SUB
  flickerFrames = (flickerFrames + 1) MOD CLOCK_WRAP
  DIM beat = flickerFrames \ FLAME_FRAMES
  LightTorches (beat * 3 MOD 5) / 4
  FOR i = flickerFrames MOD FLAME_FRAMES TO torchCount - 1 STEP FLAME_FRAMES
    DrawFlame torches(i), (beat + i) MOD 2
  NEXT
END SUB
