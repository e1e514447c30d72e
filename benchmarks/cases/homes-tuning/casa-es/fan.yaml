---
category: fan
tests:
- sentences:
  - Stop all the fans except the one in the guest room
  setup:
    fan.living_room_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.master_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.guest_fan:
      state: 'on'
      attributes:
        percentage: 100
  expect_changes:
    fan.living_room_ceiling_fan:
      state: 'off'
    fan.master_fan:
      state: 'off'
  ignore_changes:
    fan.living_room_ceiling_fan:
    - percentage
    fan.master_fan:
    - percentage
- sentences:
  - Put the fan on
  context_device: samsung_frame
  setup:
    fan.living_room_ceiling_fan:
      state: 'off'
  expect_changes:
    fan.living_room_ceiling_fan:
      state: 'on'
  ignore_changes:
    fan.living_room_ceiling_fan:
    - percentage
- sentences:
  - Run the guest fan at a quarter of its speed
  setup:
    fan.guest_fan:
      state: 'on'
      attributes:
        percentage: 10
  expect_changes:
    fan.guest_fan:
      state: 'on'
      attributes:
        percentage: 25
