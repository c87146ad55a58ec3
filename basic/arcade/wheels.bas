' Speed, as the arcade machine makes it. Each speed is a wheel of 32 notches, which turns by one
' in each step, and the actor moves a pixel wherever the notch is a #.
'
' An actor has a wheel for each of its gaits. Only the one in use turns, and the others wait
' where they were left, until the next life.

CONST NOTCHES = 32

TYPE Wheels
  turns(USUAL_GAIT TO HOUSE_GAIT)
  speed, hasNotches, isMove(NOTCHES - 1)   ' of the one in use
END TYPE

DIM pacmanWheels AS Wheels, ghostWheels(BLINKY TO SIXTH) AS Wheels
DIM houseWheels AS Wheels              ' shared by all who are inside

FUNCTION Wheel$(speed)
  SELECT CASE speed
    CASE 40:  RETURN "..#...#...#...#...#...#...#...#."
    CASE 45:  RETURN "..#..#...#..#...#..#...#..#...#."
    CASE 50:  RETURN "..#..#..#..#..#...#..#..#..#..#."
    CASE 55:  RETURN "..#..#..#..#..#..#..#..#..#..#.#"
    CASE 60:  RETURN "..#..#.#..#..#.#..#..#.#..#..#.#"
    CASE 75:  RETURN "..#.#.#.#.#.#.#..#.#.#.#.#.#.#.#"
    CASE 80:  RETURN ".#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#"
    CASE 85:  RETURN ".##.#.#.#.#.#.#.##.#.#.#.#.#.#.#"
    CASE 90:  RETURN ".##.#.#.##.#.#.#.##.#.#.##.#.#.#"
    CASE 95:  RETURN ".#.##.#.##.#.##.#.##.#.##.#.##.#"
    CASE 100: RETURN ".##.##.#.##.##.#.##.##.#.##.##.#"
    CASE 105: RETURN ".##.##.##.##.##.##.##.##.##.##.#"
  END SELECT
  RETURN ""
END FUNCTION

SUB ResetWheels
  DIM fresh AS Wheels
  pacmanWheels = fresh
  houseWheels = fresh
  FOR who = BLINKY TO lastGhost
    ghostWheels(who) = fresh
  NEXT
END SUB

FUNCTION IsPacmansMove
  IF frightSteps > 0 THEN RETURN TurnWheel(pacmanWheels, FRIGHT_GAIT, PacmanSpeed)
  RETURN TurnWheel(pacmanWheels, USUAL_GAIT, PacmanSpeed)
END FUNCTION

FUNCTION IsGhostsMove(ghost AS Pursuer)
  DIM inUse = GaitOf(ghost)
  RETURN TurnWheel(ghostWheels(ghost.who), inUse, SpeedOf(inUse))
END FUNCTION

FUNCTION IsHousesMove
  RETURN TurnWheel(houseWheels, HOUSE_GAIT, HOUSE_SPEED)
END FUNCTION

' Says whether this step is a move. A speed that has no wheel is spread evenly: so eyes move in
' every step, and a speed of your own works too.
FUNCTION TurnWheel(own AS Wheels, inUse, speed)
  IF speed <> own.speed THEN ChangeWheel own, speed
  DIM turn = own.turns(inUse)
  own.turns(inUse) = (turn + 1) MOD PIXEL_EFFORT   ' five whole rounds
  IF own.hasNotches THEN RETURN own.isMove(turn MOD NOTCHES)
  RETURN INT((turn + 1) * speed / PIXEL_EFFORT) > INT(turn * speed / PIXEL_EFFORT)
END FUNCTION

SUB ChangeWheel(own AS Wheels, speed)
  DIM notches$ = Wheel$(speed)
  own.speed = speed
  own.hasNotches = notches$ <> ""
  FOR notch = 1 TO LEN(notches$)
    own.isMove(notch - 1) = MID$(notches$, notch, 1) = "#"
  NEXT
END SUB
