---
category: climate
tests:
- sentences:
  - It's Baltic in the box room, I want it twenty-two in there
  setup:
    climate.box_room_radiator:
      state: heat
      attributes:
        temperature: 16
    climate.central_heating:
      state: heat
      attributes:
        temperature: 19
  expect_changes:
    climate.box_room_radiator:
      attributes:
        temperature: 22
- sentences:
  - That gas bill was savage, take two degrees off the central heating
  setup:
    climate.central_heating:
      state: heat
      attributes:
        temperature: 21
  expect_changes:
    climate.central_heating:
      attributes:
        temperature: 19
- sentences:
  - Set the garden room heater to 20 degrees
  setup:
    climate.garden_room_heater:
      state: heat
      attributes:
        temperature: 15
  expect_changes:
    climate.garden_room_heater:
      attributes:
        temperature: 20
