---
category: no-change
tests:
- sentences:
  - Which lights are still on in the basement
  setup:
    light.rec_room_pot_lights:
      state: 'on'
      attributes:
        brightness: 217
    light.utility_light:
      state: 'on'
  expect_changes: {}
- sentences:
  - Please don't unlock the front door for anyone
  setup:
    lock.front_door:
      state: locked
  expect_changes: {}
- sentences:
  - I was wondering whether the slow cooker is on
  setup:
    switch.slow_cooker:
      state: 'off'
  expect_changes: {}
- sentences:
  - I didn't ask you to open the guest curtains, leave them as they are
  setup:
    cover.guest_curtains:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
