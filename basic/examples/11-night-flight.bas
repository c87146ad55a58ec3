' Night flight: the blitter scrolls a city that is kept in XRAM
' The city is drawn once. In each frame the blitter copies it to the screen, with an airship on top.

CONST BITMAP = 3, XRAM = 5, SCREEN_WIDTH = 320, SCREEN_BYTES = 64000
CONST SKY_BANK = 1, CITY_BANK = 2, SHIP_BANK = 3
CONST CITY_TOP = 100, SHIP_WIDTH = 80, SHIP_HEIGHT = 44

' The blitter's registers, which can do what BLITCOPY cannot: leave out one colour.
CONST BLITTER = $BA83, SPACES = BLITTER + 3, SOURCE = BLITTER + 5, TARGET = BLITTER + 8
CONST SIZES = BLITTER + 11, STRIDES = BLITTER + 15, BLIT_MODE = BLITTER + 19, KEY = BLITTER + 21
CONST SKIP_KEY = 2

DIM frames

MODE 3: COLOR 1, 0, 0
PALETTE 6, 16, 16, 64: PALETTE 4, 60, 32, 96: PALETTE 2, 130, 56, 104: PALETTE 11, 22, 20, 40
DrawSky: KeepIn SKY_BANK
DrawCity: KeepIn CITY_BANK
DrawShip: KeepIn SHIP_BANK
DO
  INC frames
  XBANK SKY_BANK: DMACOPY XRAM, 0, BITMAP, 0, SCREEN_BYTES
  ShowCity (frames \ 2) MOD SCREEN_WIDTH
  Stamp SHIP_BANK, 0, 120 + 70 * SIN(frames / 170), 62 + 22 * SIN(frames / 60), _
        SHIP_WIDTH, SHIP_HEIGHT
  VSYNC
LOOP

' Moves the whole picture into a bank of XRAM.
SUB KeepIn(bank)
  XBANK bank: DMACOPY BITMAP, 0, XRAM, 0, SCREEN_BYTES
  GCLS
END SUB

' The city wraps round, so it is copied in two parts.
SUB ShowCity(shift)
  DIM first = CITY_TOP * SCREEN_WIDTH, rows = 200 - CITY_TOP
  Stamp CITY_BANK, first + shift, 0, CITY_TOP, SCREEN_WIDTH - shift, rows
  IF shift > 0 THEN Stamp CITY_BANK, first, SCREEN_WIDTH - shift, CITY_TOP, shift, rows
END SUB

' Copies a rectangle from a bank to x, y on the screen, without its pixels of colour 0.
SUB Stamp(bank, offset, x, y, columns, rows)
  POKE SPACES, XRAM: POKE SPACES + 1, BITMAP
  DOKE SOURCE, offset: POKE SOURCE + 2, bank
  DOKE TARGET, INT(y) * SCREEN_WIDTH + INT(x): POKE TARGET + 2, 0
  DOKE SIZES, columns: DOKE SIZES + 2, rows
  DOKE STRIDES, SCREEN_WIDTH: DOKE STRIDES + 2, SCREEN_WIDTH
  POKE BLIT_MODE, SKIP_KEY: POKE KEY, 0
  POKE BLITTER, 1
END SUB

SUB DrawSky
  DMAFILL BITMAP, 0, SCREEN_BYTES, 6
  DMAFILL BITMAP, 100 * SCREEN_WIDTH, 40 * SCREEN_WIDTH, 4
  DMAFILL BITMAP, 140 * SCREEN_WIDTH, 60 * SCREEN_WIDTH, 2
  ' A stride of two lines fills every other line, which blends one band into the next.
  BLITFILL BITMAP, 86 * SCREEN_WIDTH, 2 * SCREEN_WIDTH, SCREEN_WIDTH, 7, 4
  BLITFILL BITMAP, 126 * SCREEN_WIDTH, 2 * SCREEN_WIDTH, SCREEN_WIDTH, 7, 2
  GCOLOR 15: FOR star = 1 TO 70: PLOT RND(1) * 320, RND(1) * 84: NEXT
  GCOLOR 6: FILL 255, 19, 285, 49
  GCOLOR 7: CIRCLE 270, 34, 14: PAINT 270, 34
END SUB

SUB DrawCity
  FOR x = 0 TO SCREEN_WIDTH - 1 STEP 20
    DIM roof = CITY_TOP + 8 * INT(2 + RND(1) * 8)
    BLITFILL BITMAP, roof * SCREEN_WIDTH + x, SCREEN_WIDTH, 19, 200 - roof, 11
    FOR y = roof + 4 TO 192 STEP 8
      FOR pane = x + 3 TO x + 13 STEP 5
        IF RND(1) < 0.4 THEN BLITFILL BITMAP, y * SCREEN_WIDTH + pane, SCREEN_WIDTH, 3, 4, 7
      NEXT
    NEXT
  NEXT
END SUB

SUB DrawShip
  GCOLOR 15: CIRCLE 42, 16, 36, 15: PAINT 42, 16
  GCOLOR 10: FOR y = 0 TO 8: LINE 2, 2 + y, 6 + y, 2 + y: LINE 2, 30 - y, 6 + y, 30 - y: NEXT
  GCOLOR 12: LINE 32, 31, 34, 36: LINE 52, 31, 50, 36
  GCOLOR 8: FILL 32, 36, 52, 42
  GCOLOR 7: FOR x = 35 TO 47 STEP 6: FILL x, 38, x + 2, 39: NEXT
  GCOLOR 2: GTEXT 27, 13, 0, 1, "NOVA"
END SUB
