' Turns buttons and swipes into the one direction that the player wants.
' The latest press wins, and even the shortest tap lasts until Pac-Man has had a move to try it.

CONST BUTTON_UP = 1, BUTTON_LEFT = 2, BUTTON_DOWN = 4, BUTTON_RIGHT = 8
CONST BUTTON_A = 16, BUTTON_B = 32, BUTTON_START = 64
CONST EARLY_TURN_FRAMES = SECOND / 4
CONST LONGEST_HOLD = 1000000           ' frames; counting stops here

TYPE WantTurn
  way AS Direction
  isSwipe                              ' it holds itself until the next press
  isTried                              ' Pac-Man has had a move since the press
  isGranted                            ' and has gone on into another tile that way
  graceFrames                          ' for which it outlasts its button
END TYPE

DIM held, pressed                      ' buttons: down now, and newly down in this frame
DIM steadyFrames                       ' since `held` last changed
DIM heldFrames(UP TO RIGHT)
DIM wanted AS WantTurn

SUB ReadButtons
  DIM now = PAD(0)
  pressed = (now AND NOT held) OR PAD(1)
  IF now = held THEN steadyFrames = (steadyFrames + 1) MOD LONGEST_HOLD ELSE steadyFrames = 0
  held = now
END SUB

FUNCTION ButtonOf(way)
  RETURN 2 ^ way
END FUNCTION

SUB ReadSteering
  DIM newest = NO_WAY
  FOR way = UP TO RIGHT
    IF held AND ButtonOf(way) THEN
      heldFrames(way) = MIN(heldFrames(way) + 1, LONGEST_HOLD)
    ELSE
      heldFrames(way) = 0
    END IF
    ' Of two pressed at once, as on a diagonal, the turn is the one that was meant.
    IF pressed AND ButtonOf(way) THEN
      IF newest = NO_WAY OR newest = pacman.heading THEN newest = way
    END IF
  NEXT

  IF newest <> NO_WAY THEN
    Want newest
    wanted.isSwipe = options(SWIPE_HOLDS).isOn AND PAD(1) = ButtonOf(newest)
  ELSEIF NOT IsStillWanted THEN
    Want LatestHeld
  END IF
END SUB

SUB Want(way)
  DIM fresh AS WantTurn
  fresh.way = way
  IF options(EARLY_TURNS).isOn THEN fresh.graceFrames = EARLY_TURN_FRAMES
  wanted = fresh
END SUB

FUNCTION IsStillWanted
  IF wanted.way = NO_WAY THEN RETURN FALSE
  IF wanted.isSwipe OR heldFrames(wanted.way) > 0 OR NOT wanted.isTried THEN RETURN TRUE
  IF wanted.isGranted THEN RETURN FALSE
  ' A turn that he has begun is seen through, or an older key would undo it.
  RETURN wanted.graceFrames > 0 OR (pacman.heading = wanted.way AND NOT IsPacmanBlocked)
END FUNCTION

' Called for each frame in which Pac-Man can move, so that no pause uses up an early turn.
SUB AgeWantedTurn
  IF wanted.way = NO_WAY THEN EXIT SUB
  IF heldFrames(wanted.way) = 0 AND wanted.graceFrames > 0 THEN DEC wanted.graceFrames
END SUB

FUNCTION LatestHeld
  DIM latest = NO_WAY, shortest = LONGEST_HOLD + 1
  FOR way = UP TO RIGHT
    IF heldFrames(way) > 0 AND heldFrames(way) < shortest THEN
      latest = way
      shortest = heldFrames(way)
    END IF
  NEXT
  RETURN latest
END FUNCTION
