' The bot's turn at the controls: in the demo, in Practice, against a player's ghost, and for the
' lab. A game includes one bot, whose BotWay is asked in each tile. bot_view.bas is what it sees.

' @actor pacman
' @  target: botTarget.x, botTarget.y IF IsBotPlaying
' @  route: botRoute(1 TO routeNumbers) IF IsBotPlaying AND routeNumbers > 0
' @  code: "FUNCTION BotWay" IF IsBotPlaying AND isAutoplay

CONST LONGEST_DELAY = 2 * SECOND       ' steps, before the first move of a life in Autoplay
CONST LONGEST_ROUTE = 100              ' tiles that the debugger is shown

DIM isAutoplay
DIM plannedAt AS Point
DIM favouriteWay                       ' a search tries it first, so that each demo is different
DIM botTarget AS Point
DIM botRoute(1 TO 2 * LONGEST_ROUTE), routeNumbers   ' x and y by turns

SUB ResetAutopilot
  SetPoint plannedAt, FIRST_COLUMN - 1, 0
  ShowTarget pacman.tile, 0
END SUB

SUB RunAutopilot
  IF IsSame(pacman.tile, plannedAt) AND NOT IsPacmanBlocked THEN EXIT SUB
  plannedAt = pacman.tile
  ShowTarget pacman.tile, 0
  spotCount = 0                        ' its last search is out of date
  DIM way = BotWay
  IF way < NO_WAY OR way > RIGHT OR way <> INT(way) THEN
    DIM answer$ = STR$(way)
    IF way < 0 THEN answer$ = " " + answer$
    BLAME "BotWay", "BotWay returned" + answer$ + ", which is not UP, LEFT, DOWN, RIGHT or NO_WAY."
  END IF
  Want way
END SUB

FUNCTION IsBotPlaying
  RETURN pacman.steerer = THE_BOT AND phase <> AT_TITLE
END FUNCTION

SUB ShowTarget(tile AS Point, steps)
  botTarget = tile
  routeNumbers = 2 * MIN(steps, LONGEST_ROUTE)
END SUB

SUB ShowOnRoute(steps, tile AS Point)
  IF steps <= LONGEST_ROUTE THEN botRoute(2 * steps - 1) = tile.x: botRoute(2 * steps) = tile.y
END SUB

' The lab asks for a level through RECALL("autoplay"). Its games differ by the run's seed.
FUNCTION AutoplayLevel
  RETURN MAX(0, MIN(INT(RECALL("autoplay")), PRACTICE_LEVELS))
END FUNCTION

SUB StartAutoplay
  isAutoplay = TRUE
  options(VARIED_GHOSTS).isOn = TRUE
  StartGame AutoplayLevel, ALONE
END SUB

' In every life, or a bot that has just lost one would lose the next in the same way.
SUB DelayFirstMove
  IF isAutoplay THEN pacman.stall += INT(RND(1) * LONGEST_DELAY)
END SUB
