' Fireworks: records and routines, in BASIC without line numbers
' A rocket bursts by itself now and then. Any key sets off another.

CONST SPARKS_PER_BURST = 60, SPARK_COUNT = 8 * SPARKS_PER_BURST
CONST GRAVITY = .012, DRAG = .975
CONST SKYLINE = 160, BANG = 1

TYPE Spark
  x, y, dx, dy
  colour
  life  ' frames left
END TYPE

DIM sparks(SPARK_COUNT - 1) AS Spark
DIM oldest, fuse, bursts, key

MODE 3: COLOR 15, 0, 0
INSTRUMENT BANG, 128, 0, 10, 0, 10
DrawTown
DO
  GET key
  DEC fuse
  IF key OR fuse <= 0 THEN
    Burst Between(50, 270), Between(35, 95)
    fuse = Between(15, 55)
  END IF
  GCOLOR 0: FILL 0, 0, 319, SKYLINE - 1
  FOR i = 0 TO SPARK_COUNT - 1
    IF sparks(i).life > 0 THEN Fly sparks(i)
  NEXT
  VSYNC
LOOP

FUNCTION Between(low, high)
  RETURN low + INT(RND(1) * (high - low + 1))
END FUNCTION

' Throws the oldest sparks out again from x, y.
SUB Burst(x, y)
  CONST BRIGHT_COLOURS$ = "3478ADE"
  DIM fresh AS Spark
  fresh.x = x: fresh.y = y
  fresh.colour = VAL("$" + MID$(BRIGHT_COLOURS$, Between(1, LEN(BRIGHT_COLOURS$)), 1))
  FOR i = 1 TO SPARKS_PER_BURST
    DIM angle = i * TWOPI / SPARKS_PER_BURST, speed = .5 + (i MOD 3) * .4 + RND(1) * .2
    fresh.dx = speed * COS(angle): fresh.dy = speed * SIN(angle)
    fresh.life = Between(70, 110)
    sparks(oldest) = fresh
    oldest = (oldest + 1) MOD SPARK_COUNT
  NEXT
  INC bursts
  SOUND Between(40, 60), 20, BANG
END SUB

' A record is passed by reference, so this moves the caller's spark.
SUB Fly(s AS Spark)
  CONST TAIL = 5, EMBER = 2
  DIM tailX = s.x - s.dx * TAIL, tailY = s.y - s.dy * TAIL
  s.dx = s.dx * DRAG: s.dy = s.dy * DRAG + GRAVITY
  s.x = s.x + s.dx: s.y = s.y + s.dy
  DEC s.life
  IF MIN(s.x, s.y, tailX, tailY) < 0 OR s.y >= SKYLINE THEN EXIT SUB
  IF s.life > 20 THEN GCOLOR s.colour ELSE GCOLOR EMBER
  LINE tailX, tailY, s.x, s.y
  IF s.life > 45 THEN GCOLOR 1: PLOT s.x, s.y
END SUB

SUB DrawTown
  FOR x = 0 TO 304 STEP 16
    DIM roof = Between(SKYLINE, 186)
    GCOLOR 11: FILL x, roof, x + 14, 199
    GCOLOR 7
    FOR y = roof + 3 TO 196 STEP 5
      FOR pane = x + 2 TO x + 12 STEP 4
        IF RND(1) < .35 THEN FILL pane, y, pane + 1, y + 1
      NEXT
    NEXT
  NEXT
END SUB
