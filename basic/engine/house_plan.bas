' The shape of the ghosts' house, from the maze's text: a walled rectangle, with a door in any side.
' Places inside it are measured from the doorstep: so far in, and so far to one side.

CONST WIDEST_BOB = 4                   ' pixels

DIM house AS Area, door AS Area        ' in tiles
DIM outward AS Direction               ' through the door
DIM sideways AS Direction              ' along it: right, or down
DIM seatDepth, bob                     ' how far in the ghosts wait, and how far they bob from there
DIM firstWay AS Direction              ' from the doorstep to its tile's centre, or NO_WAY

SUB CheckDoorTile(doors AS Region, x, y)
  IF NOT IsWhole(doors) THEN RefuseTile x, y, "this is a second door, and the house has only one"
END SUB

SUB PlaceHouse(rooms AS Region, doors AS Region)
  DIM at AS Point
  IF rooms.count = 0 THEN RefuseMaze "it has no house. Make one of h, with a door of ="
  house = rooms.tiles: door = doors.tiles
  CheckRooms
  IF doors.count = 0 THEN
    RefuseTile house.left, house.top, "this house has no door. Put = in its wall"
  END IF
  FindOutward
  CheckDoorway

  FindMiddle door, at
  DOORSTEP_X = at.x + stepX(outward) * TILE_SIZE
  DOORSTEP_Y = at.y + stepY(outward) * TILE_SIZE
  SetPoint at, DOORSTEP_X, DOORSTEP_Y
  firstWay = NO_WAY
  IF OffCentreX(at) <> 0 THEN firstWay = LEFT
  IF OffCentreY(at) <> 0 THEN firstWay = DOWN

  FindMiddle house, at
  seatDepth = DepthIn(at)
  bob = MAX(1, MIN(WIDEST_BOB, RoomAlong(outward)))
END SUB

SUB CheckRooms
  FOR y = house.top - 1 TO house.bottom + 1
    FOR x = house.left - 1 TO house.right + 1
      IF IsWithin(house, x, y) THEN
        IF LetterAt$(x, y) <> "h" THEN RefuseTile x, y, "the house must be one whole rectangle of h"
      ELSEIF isOpen(x, y) AND IsWithin(maze, x, y) THEN   ' a tunnel is refused at its mouth
        RefuseTile x, y, "the house needs a wall here"
      END IF
    NEXT
  NEXT
END SUB

SUB FindOutward
  FOR way = UP TO RIGHT
    DIM x = stepX(way), y = stepY(way)
    IF IsWithin(house, door.left - x, door.top - y) THEN
      IF IsWithin(house, door.right - x, door.bottom - y) THEN
        outward = way
        IF x = 0 THEN sideways = RIGHT ELSE sideways = DOWN
        EXIT SUB
      END IF
    END IF
  NEXT
  RefuseTile door.left, door.top, "the whole door must lie along one side of the house"
END SUB

SUB CheckDoorway
  FOR y = door.top TO door.bottom
    FOR x = door.left TO door.right
      IF NOT isOpen(x + stepX(outward), y + stepY(outward)) THEN
        RefuseTile x, y, "the door must open on to a path"
      END IF
    NEXT
  NEXT
END SUB

' How many pixels a ghost can go from the middle of the house before it touches a wall.
FUNCTION RoomAlong(way)
  DIM tiles = ABS(stepX(way)) * WidthOf(house) + ABS(stepY(way)) * HeightOf(house)
  RETURN MAX(0, (tiles - 2) * TILE_SIZE / 2)
END FUNCTION

FUNCTION DepthIn(at AS Point)
  RETURN (DOORSTEP_X - at.x) * stepX(outward) + (DOORSTEP_Y - at.y) * stepY(outward)
END FUNCTION

FUNCTION SideIn(at AS Point)
  RETURN (at.x - DOORSTEP_X) * stepX(sideways) + (at.y - DOORSTEP_Y) * stepY(sideways)
END FUNCTION

' The first two sit in the middle, the next two by the walls, and the last two in between.
SUB FindSeat(who, seat AS Point)
  DIM offset = 0
  IF who >= INKY THEN offset = RoomAlong(sideways) / (who \ 2)
  IF who MOD 2 = 0 THEN offset = -offset
  FindMiddle house, seat
  seat.x += offset * stepX(sideways)
  seat.y += offset * stepY(sideways)
END SUB
