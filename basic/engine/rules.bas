' What changes from level to level. LoadLevel fills in `rules`.

' A frame has two steps, and in a step an actor moves one pixel or stays. Speeds are in percent:
' 160 is a pixel in every step, so 80 is a pixel a frame, and 100 is 1.25.
CONST STEPS_PER_FRAME = 2, PIXEL_EFFORT = 160
CONST EYES_SPEED = 160, HOUSE_SPEED = 40, TURBO_SPEED = 160

CONST LAST_WAVE = 7                    ' even waves scatter and odd ones chase
CONST ENDLESS = 0
CONST END_OF_TABLE = 1E30

TYPE LevelRules
  pacmanSpeed, pacmanFrightSpeed
  ghostSpeed, frightenedSpeed, tunnelSpeed
  elroySpeed(1 TO 2)
  elroyDots(1 TO 2)                    ' dots left when Blinky speeds up, and again
  waveFrames(LAST_WAVE)
  frightFrames
  dotLimit(PINKY TO SIXTH)             ' dots that each waits for in the house
  idleFrames                           ' without a dot, before a ghost is let out anyway
  fruitDots(1 TO 2)                    ' dots eaten when each fruit comes
  fruitPoints
END TYPE

DIM level = 1
DIM rules AS LevelRules
