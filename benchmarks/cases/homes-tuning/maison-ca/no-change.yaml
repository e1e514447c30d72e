---
category: no-change
tests:
- sentences:
  - Is either garage door open right now
  setup:
    cover.right_garage_door:
      state: open
  expect_changes: {}
- sentences:
  - Never mind about opening the sprinkler valve
  setup:
    valve.sprinkler_valve:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - Don't pause the kitchen Sonos, I'm listening
  setup:
    media_player.kitchen_sonos:
      state: playing
  expect_changes: {}
- sentences:
  - Can you tell me whether the patio door is locked?
  setup:
    lock.patio_door:
      state: unlocked
  expect_changes: {}
- sentences:
  - Why is the floodlight on?
  setup:
    light.floodlight:
      state: 'on'
  expect_changes: {}
