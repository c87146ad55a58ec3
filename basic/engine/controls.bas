' Turns buttons and swipes into the one direction that Pac-Man's player wants.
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

TYPE Controller
  held, pressed, swiped                ' buttons: down now, newly down, and swiped in this frame
END TYPE

DIM pads(FIRST_PLAYER TO EITHER_PLAYER) AS Controller
DIM held, pressed                      ' by either player, for the menus
DIM steadyFrames                       ' since `held` last changed
DIM heldFrames(UP TO RIGHT)
DIM buttonOf(UP TO RIGHT) = {BUTTON_UP, BUTTON_LEFT, BUTTON_DOWN, BUTTON_RIGHT}
DIM wanted AS WantTurn

SUB ReadButtons
  DIM first = PAD(0), other = PAD(2), now = first OR other
  DIM firstSwipe = PAD(1), otherSwipe = PAD(3)
  IF contest = VERSUS THEN
    UpdatePad pads(FIRST_PLAYER), first, firstSwipe
    UpdatePad pads(SECOND_PLAYER), other, otherSwipe
  END IF
  UpdatePad pads(EITHER_PLAYER), now, firstSwipe OR otherSwipe
  pressed = pads(EITHER_PLAYER).pressed
  IF now = held THEN steadyFrames = (steadyFrames + 1) MOD LONGEST_HOLD ELSE steadyFrames = 0
  held = now
END SUB

SUB UpdatePad(own AS Controller, now, swipe)
  own.pressed = (now AND NOT own.held) OR swipe
  own.held = now
  own.swiped = swipe
END SUB

' Of two at once, as on a diagonal, the turn is the one that was meant.
FUNCTION WayAmong(buttons, heading)
  DIM meant = NO_WAY
  IF buttons = 0 THEN RETURN NO_WAY
  FOR way = UP TO RIGHT
    IF (buttons AND buttonOf(way)) <> 0 AND (meant = NO_WAY OR meant = heading) THEN meant = way
  NEXT
  RETURN meant
END FUNCTION

SUB ReadSteering(own AS Controller)
  FOR way = UP TO RIGHT
    IF own.held AND buttonOf(way) THEN
      heldFrames(way) = MIN(heldFrames(way) + 1, LONGEST_HOLD)
    ELSE
      heldFrames(way) = 0
    END IF
  NEXT

  DIM newest = WayAmong(own.pressed, pacman.heading)
  IF newest <> NO_WAY THEN
    Want newest
    wanted.isSwipe = options(SWIPE_HOLDS).isOn AND own.swiped = buttonOf(newest)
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
