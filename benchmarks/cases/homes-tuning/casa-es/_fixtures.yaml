---
areas:
- name: Living Room
  id: living_room
  floor: Downstairs
- name: Kitchen
  id: kitchen
  floor: Downstairs
- name: Dining Room
  id: dining_room
  floor: Downstairs
- name: Entrance
  id: entrance
  floor: Downstairs
- name: Laundry
  id: laundry
  floor: Downstairs
- name: Master Bedroom
  id: master_bedroom
  floor: Upstairs
- name: Guest Room
  id: guest_room
  floor: Upstairs
- name: Playroom
  id: playroom
  floor: Upstairs
- name: Terrace
  id: terrace
- name: Garage
  id: garage
devices:
- name: Lámpara del Salón
  id: lampara_del_salon
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Reading Lamp
  id: reading_lamp
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Living Room Ceiling Fan
  id: living_room_ceiling_fan
  area: living_room
  info:
    manufacturer: Generic
    model: fan
- name: Persiana Grande
  id: persiana_grande
  area: living_room
  info:
    manufacturer: Generic
    model: cover
- name: Samsung Frame
  id: samsung_frame
  area: living_room
  info:
    manufacturer: Generic
    model: media_player
- name: Living Room Thermostat
  id: living_room_thermostat
  area: living_room
  info:
    manufacturer: Generic
    model: climate
- name: Conga
  id: conga
  area: living_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Island Pendants
  id: island_pendants
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Pantry Light
  id: pantry_light
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Espresso Machine
  id: espresso_machine
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Altavoz Cocina
  id: altavoz_cocina
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Kitchen Temperature
  id: kitchen_temperature
  area: kitchen
  info:
    manufacturer: Generic
    model: sensor
- name: Chandelier
  id: chandelier
  area: dining_room
  info:
    manufacturer: Generic
    model: light
- name: Dining Curtains
  id: dining_curtains
  area: dining_room
  info:
    manufacturer: Generic
    model: cover
- name: Entrance Light
  id: entrance_light
  area: entrance
  info:
    manufacturer: Generic
    model: light
- name: Front Door Deadbolt
  id: front_door_deadbolt
  area: entrance
  info:
    manufacturer: Generic
    model: lock
- name: Laundry Light
  id: laundry_light
  area: laundry
  info:
    manufacturer: Generic
    model: light
- name: Dehumidifier
  id: dehumidifier
  area: laundry
  info:
    manufacturer: Generic
    model: switch
- name: Main Water Valve
  id: main_water_valve
  area: laundry
  info:
    manufacturer: Generic
    model: valve
- name: Laundry Humidity
  id: laundry_humidity
  area: laundry
  info:
    manufacturer: Generic
    model: sensor
- name: Master Ceiling Light
  id: master_ceiling_light
  area: master_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Master Fan
  id: master_fan
  area: master_bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Master Blind East
  id: master_blind_east
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Master Blind West
  id: master_blind_west
  area: master_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Master Speaker
  id: master_speaker
  area: master_bedroom
  info:
    manufacturer: Generic
    model: media_player
- name: Guest Lamp
  id: guest_lamp
  area: guest_room
  info:
    manufacturer: Generic
    model: light
- name: Guest Fan
  id: guest_fan
  area: guest_room
  info:
    manufacturer: Generic
    model: fan
- name: Guest Heater
  id: guest_heater
  area: guest_room
  info:
    manufacturer: Generic
    model: climate
- name: Playroom LED Strip
  id: playroom_led_strip
  area: playroom
  info:
    manufacturer: Generic
    model: light
- name: Playroom Ceiling Light
  id: playroom_ceiling_light
  area: playroom
  info:
    manufacturer: Generic
    model: light
- name: Aquarium Pump
  id: aquarium_pump
  area: playroom
  info:
    manufacturer: Generic
    model: switch
- name: String Lights
  id: string_lights
  area: terrace
  info:
    manufacturer: Generic
    model: light
- name: Terrace Awning
  id: terrace_awning
  area: terrace
  info:
    manufacturer: Generic
    model: cover
- name: Terrace Speaker
  id: terrace_speaker
  area: terrace
  info:
    manufacturer: Generic
    model: media_player
- name: Riego Huerto
  id: riego_huerto
  area: terrace
  info:
    manufacturer: Generic
    model: valve
- name: Side Gate
  id: side_gate
  area: terrace
  info:
    manufacturer: Generic
    model: lock
- name: Garage Door
  id: garage_door
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Car Charger
  id: car_charger
  area: garage
  info:
    manufacturer: Generic
    model: switch
- name: Groceries
  id: groceries
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Lámpara del Salón
  id: light.lampara_del_salon
  area: living_room
  device: lampara_del_salon
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Reading Lamp
  id: light.reading_lamp
  area: living_room
  device: reading_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Living Room Ceiling Fan
  id: fan.living_room_ceiling_fan
  area: living_room
  device: living_room_ceiling_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Persiana Grande
  id: cover.persiana_grande
  area: living_room
  device: persiana_grande
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.SHUTTER
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Samsung Frame
  id: media_player.samsung_frame
  area: living_room
  device: samsung_frame
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Living Room Thermostat
  id: climate.living_room_thermostat
  area: living_room
  device: living_room_thermostat
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Conga
  id: vacuum.conga
  area: living_room
  device: conga
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Island Pendants
  id: light.island_pendants
  area: kitchen
  device: island_pendants
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Pantry Light
  id: light.pantry_light
  area: kitchen
  device: pantry_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Espresso Machine
  id: switch.espresso_machine
  area: kitchen
  device: espresso_machine
  state: 'off'
- name: Altavoz Cocina
  id: media_player.altavoz_cocina
  area: kitchen
  device: altavoz_cocina
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Kitchen Temperature
  id: sensor.kitchen_temperature
  area: kitchen
  device: kitchen_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Chandelier
  id: light.chandelier
  area: dining_room
  device: chandelier
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Dining Curtains
  id: cover.dining_curtains
  area: dining_room
  device: dining_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Entrance Light
  id: light.entrance_light
  area: entrance
  device: entrance_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Front Door Deadbolt
  id: lock.front_door_deadbolt
  area: entrance
  device: front_door_deadbolt
  state: locked
- name: Laundry Light
  id: light.laundry_light
  area: laundry
  device: laundry_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Dehumidifier
  id: switch.dehumidifier
  area: laundry
  device: dehumidifier
  state: 'off'
- name: Main Water Valve
  id: valve.main_water_valve
  area: laundry
  device: main_water_valve
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Laundry Humidity
  id: sensor.laundry_humidity
  area: laundry
  device: laundry_humidity
  state: '58'
  attributes:
    device_class: sensor.SensorDeviceClass.HUMIDITY
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: '%'
- name: Master Ceiling Light
  id: light.master_ceiling_light
  area: master_bedroom
  device: master_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Master Fan
  id: fan.master_fan
  area: master_bedroom
  device: master_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Master Blind East
  id: cover.master_blind_east
  area: master_bedroom
  device: master_blind_east
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Master Blind West
  id: cover.master_blind_west
  area: master_bedroom
  device: master_blind_west
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Master Speaker
  id: media_player.master_speaker
  area: master_bedroom
  device: master_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Guest Lamp
  id: light.guest_lamp
  area: guest_room
  device: guest_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Guest Fan
  id: fan.guest_fan
  area: guest_room
  device: guest_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Guest Heater
  id: climate.guest_heater
  area: guest_room
  device: guest_heater
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Playroom LED Strip
  id: light.playroom_led_strip
  area: playroom
  device: playroom_led_strip
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Playroom Ceiling Light
  id: light.playroom_ceiling_light
  area: playroom
  device: playroom_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Aquarium Pump
  id: switch.aquarium_pump
  area: playroom
  device: aquarium_pump
  state: 'off'
- name: String Lights
  id: light.string_lights
  area: terrace
  device: string_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Terrace Awning
  id: cover.terrace_awning
  area: terrace
  device: terrace_awning
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.AWNING
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Terrace Speaker
  id: media_player.terrace_speaker
  area: terrace
  device: terrace_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Riego Huerto
  id: valve.riego_huerto
  area: terrace
  device: riego_huerto
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Side Gate
  id: lock.side_gate
  area: terrace
  device: side_gate
  state: locked
- name: Garage Door
  id: cover.garage_door
  area: garage
  device: garage_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Car Charger
  id: switch.car_charger
  area: garage
  device: car_charger
  state: 'off'
- name: Groceries
  id: todo.groceries
  device: groceries
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
