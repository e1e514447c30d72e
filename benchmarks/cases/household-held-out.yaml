- kind: reminders
  say: [I could do with a reminder about the parking permit, 'Tuesday, 8:15am']
  expect:
    reminders:
    - {text: permit, at: '2027-03-16 08:15'}
- kind: memory
  given:
    memories: [the radiator key is in the junk drawer]
  say: ['in case I ask later, the printer uses 305 cartridges']
  expect:
    memories: ['305', radiator key]
- kind: memory
  given:
    memories: [Noah is allergic to penicillin]
  say: [I've forgotten what Noah's allergic to]
  expect:
    reply: [penicillin]
- kind: lists
  say: [my to do list needs sort out the garage adding to it]
  expect:
    lists:
      todo: [garage]
- kind: unavailable
  say: [how cold is it outside]
  expect:
    reply: [set up]
- kind: lists
  given:
    lists:
      shopping: [crackers, wine, brie]
  say: [cross everything off the shopping list except the wine]
  expect:
    lists:
      shopping: [wine]
- kind: lists
  say: ['oh before I forget, loo roll for the shopping list']
  expect:
    lists:
      shopping: [loo roll]
- kind: followup
  say: [nudge me about the school forms at 8pm, hmm can we do half an hour earlier]
  expect:
    reminders:
    - {text: forms, at: '2027-03-10 19:30'}
- kind: memory
  given:
    memories: [the bike pump is in the shed, the tape is in the desk]
  say: [any idea where the bike pump lives]
  expect:
    reply: [shed]
- kind: lists
  given:
    lists:
      todo: [renew passport, fix the bike]
  say: [todo list - renew passport is complete]
  expect:
    lists:
      todo: [bike]
- kind: nothing
  say: ['there''s no point reminding me to go running, I won''t']
- kind: memory
  say: ['I''ve put the birthday presents in the airing cupboard, can you keep a note of that']
  expect:
    memories: [airing cupboard]
- kind: lists
  say: ['for the ikea list, curtains plus a doormat']
  expect:
    lists:
      ikea: [curtains, doormat]
- kind: calculate
  say: [19.99*3]
  expect:
    reply: [59\.97]
- kind: unavailable
  say: [switch the porch light on please]
  expect:
    reply: [set up]
- kind: lists
  given:
    lists:
      aldi: [beans, rolls]
      todo: [post letter]
  say: ['I want to start the Aldi list from scratch, take everything off it']
  expect:
    lists:
      aldi: []
      todo: [post letter]
- kind: calculate
  say: [sqrt 50]
  expect:
    reply: [7\.07|7\.1\b]
- kind: followup
  say: ['grocery list, blueberries', plus waffles, and maple syrup while you're at it]
  expect:
    lists:
      shopping: [blueberries, waffles, maple syrup]
- kind: lists
  given:
    lists:
      shopping: [pitta]
  say: [add hummus]
  expect:
    lists:
      shopping: [pitta, hummus]
- kind: calculate
  say: [I need 5/8 as a decimal]
  expect:
    reply: [\.625]
- kind: followup
  say: [10 km in miles, 'and 25?']
  expect:
    reply: [15\.5]
- kind: calculate
  say: [3.5 kg is how many pounds]
  expect:
    reply: [7\.7]
- kind: followup
  say: [get peppers on the shopping list, make that 6 peppers]
  expect:
    lists:
      shopping: [6 peppers]
- kind: followup
  say: [remember the torch is in the glovebox, undo the last thing]
  expect:
    memories: []
- kind: calculate
  say: [sorry what's today's date]
  expect:
    reply: ['10(th)? (of )?mar|mar(ch)? 10|2027-03-10']
- kind: followup
  say: [multiply 36 by 15, and divide that by 4]
  expect:
    reply: [\b135\b]
- kind: nothing
  say: ['cheers, that reminder earlier saved my bacon']
- kind: lists
  given:
    lists:
      shopping: [milk]
      gifts: [scarf]
  say: [which lists do I have at the moment]
  expect:
    reply: [shopping, gifts]
- kind: calculate
  say: ['how long is it between 3 May and 20 June, in days']
  expect:
    reply: [\b48\b]
- kind: nothing
  say: [what sort of things can you remember]
- kind: nothing
  say: [I used to set reminders for 6am and sleep right through them]
- kind: nothing
  say: [she told me to add more garlic and honestly she was right]
- kind: lists
  given:
    lists:
      shopping: [onions, mince]
  say: ['onions are in the trolley, mark them as bought']
  expect:
    lists:
      shopping: [mince]
- kind: lists
  given:
    lists:
      todo: [replace the faucet]
  say: ['anything outstanding on my to-do?']
  expect:
    reply: [faucet]
- kind: multi
  given:
    lists:
      todo: [vacuum the car, dust shelves]
  say: ['tick vacuum the car off my todo list, oh and we need to buy screenwash']
  expect:
    lists:
      todo: [dust]
      shopping: [screenwash]
- kind: reminders
  say: [could I get a reminder on Sunday at 5pm about ironing the uniforms]
  expect:
    reminders:
    - {text: uniforms, at: '2027-03-14 17:00'}
- kind: lists
  given:
    lists:
      holiday: [hairdryer, swimsuit]
  say: ['could you knock the hairdryer off my holiday list, the hotel has one']
  expect:
    lists:
      holiday: [swimsuit]
- kind: memory
  given:
    memories: [my gym locker number is 58]
  say: ['gym locker number?']
  expect:
    reply: [\b58\b]
- kind: memory
  say: ['save this for me: the cat''s microchip number ends in 7731']
  expect:
    memories: ['7731']
- kind: nothing
  say: [my old egg timer finally broke after twenty years]
- kind: reminders
  say: ['trash has to go out at 7:30 tonight, remind me']
  expect:
    reminders:
    - {text: trash, at: '2027-03-10 19:30'}
- kind: calculate
  say: ['I''ve got 90 days from today to return this, when''s the deadline']
  expect:
    reply: ['\b8(th)? (of )?jun|june? 8|2027-06-08']
- kind: nothing
  say: [my husband went shopping and came back with a waffle iron]
- kind: reminders
  given:
    reminders:
    - {text: pay the mortgage, at: '2027-03-15 09:00'}
    - {text: dance recital, at: '2027-03-19 18:00'}
  say: [go over all the things you're meant to be reminding me of]
  expect:
    reply: [mortgage, recital]
- kind: reminders
  say: ['i mustn''t forget to collect the dry cleaning, give me a shout at 4.30pm']
  expect:
    reminders:
    - {text: dry cleaning, at: '2027-03-10 16:30'}
- kind: nothing
  say: ['we aren''t out of milk after all, found some']
- kind: memory
  say: [remeber my ring size is 7]
  expect:
    memories: [ring size]
- kind: reminders
  say: [remind me this time tomorrow to text Olu back]
  expect:
    reminders:
    - {text: olu, at: '2027-03-11 10:00'}
- kind: memory
  given:
    memories: [the tyre pressure should be 34 psi]
  say: [what did I say the tyre pressure should be]
  expect:
    reply: [\b34\b]
- kind: nothing
  say: [groceries are so expensive these days]
- kind: lists
  given:
    lists:
      shopping: [sprouts, potatoes]
  say: ['who put sprouts on the shopping list?? delete them']
  expect:
    lists:
      shopping: [potatoes]
- kind: reminders
  given:
    reminders:
    - {text: collect prescription, at: '2027-03-10 13:00'}
  say: [what's my next reminder]
  expect:
    reply: [prescription]
- kind: calculate
  say: [number of minutes in 7 and a half hours]
  expect:
    reply: [\b450\b]
- kind: lists
  say: ['go ahead and put zucchini, eggplant, and a dozen eggs on my grocery list']
  expect:
    lists:
      shopping: [zucchini, eggplant, eggs]
- kind: lists
  say: ['hiya, write down mac and cheese on the shopping list if you would']
  expect:
    lists:
      shopping: [mac and cheese]
- kind: reminders
  say: [remind me to check on the dough in an hour and ten minutes]
  expect:
    reminders:
    - {text: dough, at: '2027-03-10 11:10'}
- kind: calculate
  say: [could you turn 750 millilitres into litres for me]
  expect:
    reply: ['0?\.75\b']
- kind: multi
  say: [one timer for 7 minutes and another for 22]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:07'}
    - {text: '', at: '2027-03-10 10:22'}
- kind: reminders
  say: [put six minutes on the clock for the eggs]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:06'}
- kind: reminders
  say: [new reminder, charge the camera, 9pm today]
  expect:
    reminders:
    - {text: camera, at: '2027-03-10 21:00'}
- kind: calculate
  say: ['rent went from 1200 to 1320, what''s the percent increase']
  expect:
    reply: ['\b10(\.0+)? ?(%|per)']
- kind: memory
  given:
    memories: [my old address is 12 Birch Lane, Mum likes tulips]
  say: [stop remembering my old address please, 'yes']
  expect:
    memories: [tulips]
- kind: reminders
  say: [create reminder cancel Netflix trial March 30 8am]
  expect:
    reminders:
    - {text: netflix, at: '2027-03-30 08:00'}
- kind: calculate
  say: ['my scores were 88, 92, 79 and 85, what''s the mean']
  expect:
    reply: [\b86\b]
- kind: multi
  given:
    memories: [the first aid kit is under the sink]
    lists:
      camping: [matches]
  say: [where's the first aid kit and what's on my camping list]
  expect:
    reply: [under the sink, matches]
- kind: unavailable
  say: [can you look online for cheap flights to Lisbon]
  expect:
    reply: [set up]
- kind: reminders
  given:
    reminders:
    - {text: choir practice, at: '2027-03-11 19:00'}
  say: [I'd like a 35 minute timer, 'turn the timer off, don''t need it']
  expect:
    reminders:
    - {text: choir, at: '2027-03-11 19:00'}
- kind: lists
  say: [gotta pick up some toothpaste next time I'm at the store]
  expect:
    lists:
      shopping: [toothpaste]
- kind: memory
  say: ['Something to remember, Auntie Jo doesn''t eat pork']
  expect:
    memories: [pork]
- kind: lists
  say: [make me a list called books and put Middlemarch in it]
  expect:
    lists:
      books: [middlemarch]
- kind: reminders
  say: ['at 11:40 this morning tell me to leave for the station']
  expect:
    reminders:
    - {text: station, at: '2027-03-10 11:40'}
- kind: nothing
  given:
    memories: [the router is in the study]
  say: ['oh forget it, doesn''t matter']
- kind: nothing
  given:
    lists:
      todo: [wash windows]
  say: ['I love crossing things off a list, so satisfying']
- kind: calculate
  say: [what do you get if you take thirty eight away from five hundred]
  expect:
    reply: [\b462\b]
- kind: followup
  given:
    lists:
      shopping: [walnuts, dates]
  say: [check off walnuts, 'whoops didn''t mean to do that, reverse it']
  expect:
    lists:
      shopping: [walnuts, dates]
- kind: nothing
  say: [that was a day to remember]
- kind: nothing
  say: [the kids made their Christmas lists in August last year]
- kind: lists
  given:
    lists:
      barbecue: [charcoal, sausages]
  say: [um I'd like to hear what we've got down on the barbecue list]
  expect:
    reply: [charcoal, sausages]
- kind: calculate
  say: [£240 plus 20% VAT comes to what]
  expect:
    reply: [\b288\b]
- kind: nothing
  given:
    lists:
      packing: [tickets, coat]
  say: [imagine if I cleared the whole packing list the night before the trip]
- kind: nothing
  say: [is it possible to share a list with someone else]
- kind: nothing
  say: ['he''s a bit of an old timer, my uncle']
- kind: nothing
  given:
    reminders:
    - {text: feed the fish, at: '2027-03-10 18:00'}
  say: [does undo work on reminders too or only lists]
- kind: reminders
  say: ['day after tomorrow at midday, remind me to phone the council']
  expect:
    reminders:
    - {text: council, at: '2027-03-12 12:00'}
- kind: reminders
  say: ['need a timer, 1 hr 15']
  expect:
    reminders:
    - {text: '', at: '2027-03-10 11:15'}
- kind: multi
  say: ['two things, remind me to book the taxi at 2pm and put earplugs on my packing list']
  expect:
    reminders:
    - {text: taxi, at: '2027-03-10 14:00'}
    lists:
      packing: [earplugs]
- kind: reminders
  given:
    reminders:
    - {text: ring the bank, at: '2027-03-10 14:00'}
    - {text: water the plants, at: '2027-03-13 09:00'}
  say: [already rang the bank so you can bin the reminder for that]
  expect:
    reminders:
    - {text: plants, at: '2027-03-13 09:00'}
- kind: nothing
  say: [had I known it would rain I'd have bought an umbrella]
- kind: lists
  given:
    lists:
      shopping: [jelly]
  say: ['just used the last of the peanut butter, add it to groceries']
  expect:
    lists:
      shopping: [jelly, peanut butter]
- kind: nothing
  given:
    lists:
      wedding: [flowers, cake]
  say: [I'm not ready to delete the wedding list yet]
- kind: lists
  given:
    lists:
      packing: [wallet]
  say: [pls include phone charger in packing lsit]
  expect:
    lists:
      packing: [wallet, charger]
- kind: multi
  given:
    reminders:
    - {text: barber, at: '2027-03-12 12:00'}
  say: [get rid of the barber reminder and set one for soccer practice Saturday 9am]
  expect:
    reminders:
    - {text: soccer, at: '2027-03-13 09:00'}
- kind: nothing
  say: ['whatever you do, don''t put biscuits on the shopping list, I''m being good']
- kind: calculate
  say: [current time new york]
  expect:
    reply: [new.york, '\d:00|\d ?[ap]m']
- kind: unavailable
  say: [put on my workout playlist]
  expect:
    reply: [set up]
- kind: memory
  given:
    memories: [the cleaner comes on Thursdays]
  say: [wipe the cleaner's day from your memory, 'yes']
  expect:
    memories: []
- kind: lists
  given:
    lists:
      shopping: [basil, ricotta, lasagne]
  say: [run through the shopping list for me]
  expect:
    reply: [basil, ricotta, lasagne]
- kind: followup
  given:
    lists:
      pharmacy: [ibuprofen]
      shopping: [milk]
  say: [is there anything on the pharmacy list, put plasters on it too]
  expect:
    lists:
      pharmacy: [ibuprofen, plasters]
      shopping: [milk]
- kind: multi
  say: [work out 250 over 4 for me and then add flour to the shopping]
  expect:
    lists:
      shopping: [flour]
    reply: [62\.5]
- kind: reminders
  say: [time 40 minutes for me please]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:40'}
