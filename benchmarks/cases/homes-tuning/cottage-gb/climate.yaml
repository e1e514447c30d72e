---
category: climate
tests:
- sentences:
  - The slates are freezing underfoot in the new part of the house, make it twenty-three in there
  setup:
    climate.extension_underfloor_heating:
      state: heat
      attributes:
        temperature: 17
    climate.cottage_thermostat:
      state: heat
      attributes:
        temperature: 19
  expect_changes:
    climate.extension_underfloor_heating:
      attributes:
        temperature: 23
- sentences:
  - The log burner's roaring now, so knock two degrees off the parlour thermostat
  setup:
    climate.cottage_thermostat:
      state: heat
      attributes:
        temperature: 21
    climate.extension_underfloor_heating:
      state: heat
      attributes:
        temperature: 20
  expect_changes:
    climate.cottage_thermostat:
      attributes:
        temperature: 19
- sentences:
  - Set the cart shed heater to 15 degrees
  setup:
    climate.cart_shed_heater:
      state: heat
      attributes:
        temperature: 10
  expect_changes:
    climate.cart_shed_heater:
      attributes:
        temperature: 15
