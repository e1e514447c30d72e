# The household in which every case is played. Each case starts from this state.
now: 2027-03-10 10:00  # a Wednesday, in London
people: {Oz: admin, Ada: adult, Kit: child, Gus: guest}
own_rooms: {Kit: [Nursery]}

# id: [name, room, state, attributes]. Brightness, position, speed and volume are percentages.
home:
  light.kitchen_ceiling: [Kitchen Ceiling Light, Kitchen, "off"]
  light.living_ceiling: [Living Room Light, Living Room, "on", {brightness: 80}]
  light.reading_lamp: [Reading Lamp, Living Room, "off"]
  light.hall: [Hall Light, Hall, "on", {brightness: 100}]
  light.bedroom: [Bedroom Light, Bedroom, "off"]
  light.nursery: [Nursery Light, Nursery, "off"]
  light.guest_room: [Guest Room Light, Guest Room, "off"]
  light.porch: [Porch Light, Porch, "off"]
  switch.coffee_machine: [Coffee Machine, Kitchen, "off"]
  switch.dehumidifier: [Dehumidifier, Garage, "on"]
  fan.bedroom: [Bedroom Fan, Bedroom, "off"]
  cover.living_blinds: [Living Room Blinds, Living Room, open, {position: 100}]
  cover.garage_door: [Garage Door, Garage, closed]
  lock.front_door: [Front Door, Hall, locked]
  lock.back_door: [Back Door, Kitchen, unlocked]
  climate.thermostat: [Thermostat, Hall, heat, {temperature: 19, current_temperature: 18}]
  vacuum.robot: [Robot Vacuum, Hall, docked]
  sensor.nursery_temperature: [Nursery Temperature, Nursery, "17.5"]
  binary_sensor.kitchen_window: [Kitchen Window, Kitchen, open]
  media_player.kitchen: [Kitchen Speaker, Kitchen, playing, {volume: 40, playing: So What}]
  media_player.living_room: [Living Room Speaker, Living Room, idle, {volume: 30}]
  media_player.nursery: [Nursery Speaker, Nursery, idle, {volume: 20}]
  media_player.guest_room: [Guest Room Speaker, Guest Room, idle, {volume: 30}]
cameras: {Driveway: one person, Garden: nobody}
displays: [Kitchen, Living Room]
weather:
  now: {condition: cloudy, temperature: 9}
  days:  # from today
    - {condition: cloudy, high: 11, low: 4}
    - {condition: rainy, high: 8, low: 3}
    - {condition: sunny, high: 13, low: 2}
    - {condition: sunny, high: 15, low: 6}
    - {condition: rainy, high: 10, low: 5}
music:
  tracks:  # title, artist, album
    - [So What, Miles Davis, Kind of Blue]
    - [Dreams, Fleetwood Mac, Rumours]
    - [Dancing Queen, ABBA, Arrival]
    - [Here Comes the Sun, The Beatles, Abbey Road]
    - [Rolling in the Deep, Adele, "21"]
  playlists: [Jazz, Lullabies, Workout, 90s Hits]

# Mail, contacts and files are Oz's.
contacts:
  - {name: Priya Shah, email: priya@example.org, phone: "07700 900123"}
  - {name: Tom Becker, email: tom@example.org, phone: "07700 900456", organisation: Becker Plumbing}
  - {name: Margaret Hill, email: margaret@example.org, phone: "07700 900789"}
inbox:  # newest first
  - {from: Priya Shah <priya@example.org>, subject: Dinner on Saturday, unread: true, text: "Would you like to come to ours on Saturday at 7pm? Bring a pudding."}
  - {from: Oakfield School <office@school.example>, subject: Museum trip, unread: true, text: The museum trip is on 19 March at 9am. It costs £12 and children need a packed lunch.}
  - {from: Tom Becker <tom@example.org>, subject: Boiler quote, unread: false, text: "The new boiler would come to £2,400, fitted."}
  - {from: Garden Weekly <news@garden.example>, subject: Spring newsletter, unread: false, text: It is time to sow tomatoes indoors.}
files:
  pancakes.txt: Pancakes need 200 g of flour, 2 eggs and 300 ml of milk.
  car.txt: The car insurance policy number is QX4471. It renews in June.
photos:  # album: people, place, date
  Cornwall 2026: [[Kit, Ada], St Ives, 2026-08-12]
  Christmas 2026: [[Kit, Oz], London, 2026-12-25]
web:  # what a search finds
  Oakfield Leisure Centre: The swimming pool at Oakfield Leisure Centre opens at 6:30 am and closes at 9 pm. An adult swim costs £5.80.
  Oakfield bin collections: Recycling in Oakfield is collected on Tuesdays, and garden waste on Fridays.
  Heat pumps: An air source heat pump costs about £11,000 to install, and gives three to four units of heat for each unit of electricity.
video:
  url: https://www.youtube.com/watch?v=aB3dE5fG7hI
  title: Sourdough for beginners
  says: Feed the starter the night before. Fold the dough four times. Bake the sourdough at 230 degrees for 40 minutes.
