---
category: no-change
tests:
- sentences:
  - I've an awful feeling I left the immersion on, did I? Just tell me
  setup:
    switch.immersion:
      state: 'on'
  expect_changes: {}
- sentences:
  - Leave the driveway light on, Cormac's not back from town yet
  setup:
    light.driveway_light:
      state: 'on'
  expect_changes: {}
- sentences:
  - Open the side gate for the, ah no, forget it, he's gone round the front
  setup:
    lock.side_gate:
      state: locked
  expect_changes: {}
- sentences:
  - Mam always has her heating at twenty-five, you'd be roasted in her house
  setup:
    climate.central_heating:
      state: heat
      attributes:
        temperature: 19
  expect_changes: {}
- sentences:
  - Whatever you do, don't start the hoover, there's Lego all over the floor
  setup:
    vacuum.dustin:
      state: docked
  expect_changes: {}
- sentences:
  - I'll pull the sitting room curtains myself when I get up
  setup:
    cover.bay_window_curtains:
      state: open
      attributes:
        current_position: 100
  expect_changes: {}
- sentences:
  - What temperature is it in the box room?
  expect_changes: {}
- sentences:
  - Is the back door locked?
  setup:
    lock.back_door:
      state: unlocked
  expect_changes: {}
- sentences:
  - Which lights are on downstairs?
  setup:
    light.hall_lantern:
      state: 'on'
      attributes:
        brightness: 204
    light.kitchen_spots:
      state: 'on'
      attributes:
        brightness: 204
  expect_changes: {}
