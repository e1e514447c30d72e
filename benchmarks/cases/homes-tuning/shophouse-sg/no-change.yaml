---
category: no-change
tests:
- sentences:
  - Is the rice cooker on?
  setup:
    switch.rice_cooker:
      state: 'off'
  expect_changes: {}
- sentences:
  - Don't turn off the koi pond pump
  setup:
    switch.koi_pond_pump:
      state: 'on'
  expect_changes: {}
- sentences:
  - Could you check what temperature Mei's aircon is set to?
  setup:
    climate.meis_aircon:
      state: cool
      attributes:
        temperature: 23
  expect_changes: {}
- sentences:
  - Pa opened the night curtains at six yesterday and woke us all up
  setup:
    cover.night_curtains:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - If I ran the orchid mister all afternoon, would that be too much water?
  setup:
    valve.orchid_mister:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - Whoever that is knocking, do not unlock the back lane door
  setup:
    lock.back_lane_door:
      state: locked
  expect_changes: {}
- sentences:
  - How fast is the fan in here going?
  context_device: hall_tv
  setup:
    fan.hall_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 60
  expect_changes: {}
- sentences:
  - My sister says she sets her aircon to eighteen, can you believe it
  setup:
    climate.master_aircon:
      state: cool
      attributes:
        temperature: 25
  expect_changes: {}
- sentences:
  - No need to start the downstairs robot, I've swept already
  setup:
    vacuum.downstairs_robot:
      state: docked
  expect_changes: {}
