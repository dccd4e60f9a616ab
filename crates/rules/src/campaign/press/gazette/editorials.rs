//! What a newspaper thinks. `won` is None after a draw.

use super::{Phrases, Slant};

pub(super) fn verdict(won: Option<bool>, slant: Slant) -> Phrases {
    match (won, slant) {
        (Some(true), Slant::Loyal) => &[
            "We always said that {general} was the right choice.",
            "Those who doubted the government may now care to apologise.",
            "No honour would be too great for {general}.",
            "A good cause and a good army have had their usual result.",
            "Let the news be read with attention in the councils of {them}.",
            "This is what comes of patience, and of trusting those who lead us.",
        ],
        (Some(true), Slant::Critical) => &[
            "We give {general} due credit, and the rank and file a good deal more.",
            "One victory is not a policy.",
            "This would be an excellent moment to offer terms.",
            "Ministers will take the credit, though none was seen near {place}.",
            "We rejoice with everyone else, and still wish to see the accounts.",
            "The soldiers have done their part, and it is time that their pay arrived.",
        ],
        (Some(false), Slant::Loyal) => &[
            "This is no time for reproaches, and {general} has our full confidence.",
            "Wars are not decided in an afternoon.",
            "Those who spread alarm do the work of {them} for nothing.",
            "The lessons of {place} are already being studied.",
            "Our people have borne worse than this, and been the stronger for it.",
            "We understand that the plan of campaign is not affected.",
        ],
        (Some(false), Slant::Critical) => &[
            "Is {general} really the best that can be found?",
            "We ask for an inquiry, and expect to be told that it is not the time.",
            "The troops deserve better leaders than they have been given.",
            "We were promised a short war, and an enemy who would not fight.",
            "Somebody chose that ground, and the country has a right to know who.",
            "A few more days like {place}, and there will be no army left to mismanage.",
        ],
        (None, _) => &[
            "Nothing has been settled, except that both sides can fight.",
            "It will all have to be done again.",
            "We hope that {general} knows what is to come next.",
            "Neither capital has any reason to light its windows.",
        ],
    }
}

pub(super) const EAGER: Phrases = &[
    "The country is behind the war, and says so in every street.",
    "With support at {opinion}, the government may ask for what it likes.",
    "We have never known the public in better heart.",
    "The war loan was taken up in a morning.",
    "Nobody we meet has any thought but of going on.",
    "The depots have more volunteers than they can feed.",
];

pub(super) const DOUBTFUL: Phrases = &[
    "The country is of two minds, and the next battle may decide it.",
    "Support for the war stands at {opinion}, which is enough for now.",
    "People still read the despatches first, but they turn next to the price of food.",
    "The public is patient, and should not be thought to be more than that.",
    "In the markets one hears the war defended and cursed in about equal measure.",
    "What is wanted now is a clear success, and soon.",
];

pub(super) const WEARY: Phrases = &[
    "The word peace is now spoken aloud where it used to be whispered.",
    "With support down to {opinion}, no government can go on for long.",
    "The recruiting parties come back from the villages alone.",
    "There were crowds outside the council last night, and they had not come to cheer.",
    "The country has very little left to give.",
    "It is said that envoys have been told to keep their bags packed.",
];

pub(super) fn peace(won: Option<bool>) -> Phrases {
    match won {
        Some(true) => &[
            "Our people kept their resolve the longer, and the terms offered by {them} show it.",
            "We have what we fought for, and can afford to be generous to {them}.",
            "The peace was won at home as much as in the field.",
        ],
        Some(false) => &[
            "The terms set by {them} are hard, but the country would bear no more.",
            "The army was willing to go on, and the people were not.",
            "We have lost the war, and must now see what can be made of the peace.",
        ],
        None => &[
            "The frontier is where it was, and both sides are the poorer.",
            "The terms could have been had for the asking before a shot was fired.",
            "Neither people would give way, and neither could go on.",
        ],
    }
}

pub(super) const HOMECOMING: Phrases = &[
    "The regiments are expected home within the month.",
    "Let the names of the dead, on both sides, be kept.",
    "Prisoners are to be exchanged at {place}.",
    "May it be long before this newspaper needs a correspondent with the army again.",
];
