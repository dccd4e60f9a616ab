//! The report of a battle. Nothing here belongs to one period, thinks less of the enemy, or supposes that the war goes
//! on. A lead speaks of the field, because the place that it is named for may have gone the other way.

use super::{Phrases, Slant, Tidings};
use crate::DeedKind;

pub(super) fn lead(tidings: Tidings, slant: Slant) -> Phrases {
    match (tidings, slant) {
        (Tidings::Won, Slant::Loyal) => &[
            "It is our happy duty to announce that {general} has met the {foe} army at {place}, and beaten it.",
            "The {action} at {place} went from first to last as {general} had planned, and the field is ours.",
            "A rider came in at midnight with word that the enemy has been driven from the field at {place}.",
            "The {foe} army stood well at {place}, but ours stood better, and slept on the ground that it had won.",
            "A new name goes on the colours: at {place}, {general} gave battle, and the enemy gave way.",
            "Every account from {place} agrees that the day was ours.",
        ],
        (Tidings::Won, Slant::Critical) => &[
            "For once the official despatch and our own correspondent agree: the {action} at {place} was won.",
            "The army has beaten the enemy at {place}, on short rations and with little help from home.",
            "We have waited for a second report before believing the first, and can now say that {place} was a victory.",
            "After a confused day at {place}, {general} found the enemy gone and the field ours.",
            "The {foe} army was forced back at {place}, by steadiness more than by science.",
            "There was a fight at {place} two days ago, and our troops had the better of it.",
        ],
        (Tidings::Lost, Slant::Loyal) => &[
            "Having learned the enemy's strength at {place}, {general} has thought it wise to draw back.",
            "The {action} at {place} did not have the result that our troops' conduct deserved.",
            "The army has given up the field at {place}, which we are assured was never of much importance.",
            "After some hours of hard fighting at {place}, our line was moved to better ground in the rear.",
            "The enemy is left for the present with the field at {place}, where our troops disputed every yard.",
            "Rumours of a disaster at {place} are unfounded; there has been a reverse, and no more.",
        ],
        (Tidings::Lost, Slant::Critical) => &[
            "The despatch calls it a change of position, but those who were at {place} call it a defeat.",
            "Our army was beaten at {place}, by an enemy who knew the ground and had a plan.",
            "We regret to report that {general} offered battle at {place}, and lost it.",
            "The first stragglers from {place} have come in, and all tell the same story of orders that came too late.",
            "The {foe} army has the field at {place} tonight, and ours is on the road home.",
            "The government has known for a day what we now print: the {action} at {place} was lost.",
        ],
        (Tidings::Drawn, _) => &[
            "The armies fought at {place} until the light failed, and neither could move the other.",
            "Both sides will claim the {action} at {place}, and neither has won it.",
            "A whole day's fighting at {place} has left the lines where they were at breakfast.",
            "At {place}, {general} met an enemy as stubborn as our own troops, and nothing was settled.",
            "Neither army can be said to have had the better of the day at {place}.",
            "The {foe} army and ours have tried their strength at {place}, and found it equal.",
        ],
        (Tidings::Escaped, _) => &[
            "A few units under {general} turned at {place}, and held the road until the army was clear.",
            "The {foe} pursuit came on fast as far as {place}, and there our rearguard stopped it.",
            "The wagons and the wounded are safe, thanks to the day that our rearguard won for them at {place}.",
        ],
        (Tidings::Overtaken, _) => &[
            "The rearguard left with {general} at {place} was too small for its task, and the pursuit has passed it.",
            "The enemy came up with our retreat at {place}, and could not be held.",
            "With no hope of relief, our rearguard could not keep the road closed at {place}.",
        ],
        (Tidings::Caught, _) => &[
            "Giving the enemy no rest, {general} came up with the rearguard at {place} and forced the road.",
            "The {foe} rearguard turned to face us at {place}, but our columns were not to be stopped.",
            "Our troops marched all night, and at {place} they turned the enemy's retreat into a second defeat.",
        ],
        (Tidings::Baffled, _) => &[
            "Our columns came up one by one at {place}, where a small {foe} force held them until dark.",
            "The pursuit under {general} has ended at {place}, and the enemy's main body has got away.",
            "A skilful rearguard barred the road at {place}, and by morning there was nobody left to pursue.",
        ],
    }
}

pub(super) fn deed(kind: DeedKind) -> Phrases {
    match kind {
        DeedKind::Glorious => &[
            "{unit} went straight at {position}, and took the place.",
            "The enemy had meant to keep {position}, but {unit} thought otherwise.",
            "A cheer ran down the line when {unit} entered {position}.",
            "The capture of {position} by {unit} will be talked of for years.",
            "It fell to {unit} to clear {position}, and the work was done thoroughly.",
            "We hear that {unit} had {position} before the order to take it arrived.",
            "Nothing was finer than the advance of {unit} on {position}.",
            "The {foe} hold on {position} was broken by {unit}.",
        ],
        DeedKind::Valiant => &[
            "At {position}, {unit} stood all that the enemy could send.",
            "{unit} had orders to hold {position}, and obeyed them to the letter.",
            "When the fighting died away, {unit} still had {position}.",
            "Every attempt on {position} failed before {unit}.",
            "The enemy will long remember meeting {unit} at {position}.",
            "Our correspondent found {unit} at {position}, tired, thirsty and unmoved.",
            "No praise is too high for the defence of {position} by {unit}.",
            "{unit} refused to be parted from {position}.",
        ],
        DeedKind::Charge => &[
            "{unit} charged, and what had stood in the way stood there no longer.",
            "Old soldiers say that they never saw a charge like that of {unit}.",
            "{unit} came on at a walk, a trot and a gallop, and broke the enemy at the first shock.",
            "One whole {foe} unit was scattered by {unit}.",
            "The ground shook when {unit} rode in.",
            "{unit} saw a chance, and took it at full speed.",
            "Prints of the charge of {unit} are already on sale.",
            "{unit} rode through the enemy's line, and back again.",
            "The trumpets sounded for {unit}, and the enemy did not wait to hear them twice.",
            "A moment's disorder in the {foe} ranks was all that {unit} needed.",
            "Nothing that met {unit} kept its feet.",
            "Our correspondent lost sight of {unit} in the dust, and next saw the enemy running.",
        ],
    }
}

pub(super) fn enemy_deed(kind: DeedKind) -> Phrases {
    match kind {
        DeedKind::Glorious => &[
            "The enemy forced a way into {position}.",
            "Our people were at one time obliged to give up {position}.",
            "The {foe} attack on {position} was bravely made, and succeeded.",
            "We could not keep {position} against the numbers brought up.",
            "The loss of {position} was a bad moment.",
            "The despatch admits that the enemy took {position}.",
        ],
        DeedKind::Valiant => &[
            "The {foe} garrison of {position} could not be moved, and has earned our soldiers' respect.",
            "Our attack on {position} came to nothing.",
            "The enemy kept {position} to the end.",
            "The defence of {position} did the enemy credit.",
            "All that we could do made no impression on {position}.",
            "The {foe} colours were still over {position} at dusk.",
        ],
        DeedKind::Charge => &[
            "The {foe} cavalry charged home {times}, and did us much harm.",
            "The enemy's horse were well led, and rode our people down {times}.",
            "Our troops have learned to respect the {foe} cavalry.",
            "Our line was caught {times} by the enemy's horse, and broken.",
            "The {foe} squadrons got in among us {times}.",
            "We had no answer to the enemy's cavalry.",
        ],
    }
}

/// A position at which both sides did a deed: first this paper's, and then the enemy's.
pub(super) fn disputed(ours: DeedKind, theirs: DeedKind) -> Phrases {
    match (ours, theirs) {
        (DeedKind::Valiant, _) => &[
            "The enemy once forced a way into {position}, but {unit} had it at the end.",
            "We lost {position} for a time, and nightfall found {unit} holding it.",
            "The enemy took {position}, but could not keep it from {unit}.",
        ],
        (_, DeedKind::Valiant) => &[
            "{unit} took {position}, though the enemy had it back by the end.",
            "For a time {unit} had {position}, but the enemy returned, and stayed.",
            "It was no fault of {unit} that {position}, once taken, could not be kept.",
        ],
        _ => &[
            "{unit} took {position}, and at another hour so did the enemy.",
            "The fight for {position} went both ways, and {unit} had the honour of taking it once.",
            "Both flags flew over {position} in turn, and ours was raised by {unit}.",
        ],
    }
}

/// Before a deed that runs against the result, at the very place that the battle is named for.
pub(super) const EVEN_SO: Phrases = &["Even so,", "For all that,", "And yet", "All the same,"];

pub(super) const UNEVENTFUL: Phrases = &[
    "No one regiment can be singled out.",
    "It was a day of plain hard work, with nothing in it for the painters.",
    "Our artist reports that he saw chiefly smoke and dust.",
    "The despatch mentions nobody by name.",
    "Those who look for feats of arms will find none in the despatch.",
    "Further particulars are promised by the next post.",
];
