/** Each line holds forms of one given name, in English, French and Spanish, without accents. */
const FAMILIES = `
abigail abby gail|albert al bert|alexander alexandre alex sandy sasha xander alec|alexandra alex sandra sasha lexi
alfred alf fred alfie|allison alison ali allie|amanda mandy|andrew andre andy drew|angela angie|ann anne anna annie nancy
anthony antoine antonio tony|arthur art|barbara barb babs|beatrice bea trixie|benjamin ben benny benji|bernard bernie
bradley brad|cameron cam|caroline carolyn carrie caro|catherine katherine kathryn kathleen cathy kathy kate katie kit kay
charles charlie chuck carlos|charlotte lottie charlie|christina christine chris tina chrissy|christopher christophe chris kit
cynthia cindy|daniel dan danny|danielle dani|david dave davy|deborah debra deb debbie|donald don donnie|dorothy dot dottie dolly
douglas doug|edward edouard ed eddie ted ned teddy|eleanor ellie nora nell|elizabeth elisabeth liz lizzie beth betty betsy eliza libby
emily em emmy millie|eugene gene|frances fran frannie|francis francois frank|francisco paco pancho|frederick frederic fred freddie
gabriel gabe|gabrielle gabriella gabby|geoffrey jeffrey geoff jeff|gerald gerard gerry jerry|gordon gord gordie|gregory greg
guadalupe lupe|harold harry hal|helen helene nell lena|henry henri harry hank|isabel isabelle isabella izzy bella isa
jacob jake|jacqueline jackie|james jim jimmy jamie|janet janice jan|jennifer jen jenny|jessica jess jessie|joanne joanna jo
john jack johnny|jonathan jon jonny|jose pepe|joseph joe joey|josephine josie jo|joshua josh|judith judy|kenneth ken kenny
kimberly kim|lawrence laurence larry|leonard len lenny leo|louis lou|madeleine madeline madison maddie|margaret marguerite maggie meg peggy marge margot greta
mary marie molly polly mae|matthew mathieu matt|maxime maximilian maxwell max|melissa mel missy|michael michel mike mick mickey
michelle shelly|mitchell mitch|mohammed muhammad mohamed mohammad mo|nathan nathaniel nate nat|nicholas nicolas nick nico|nicole nikki
oliver olivier ollie|olivia liv|pamela pam|patricia pat patty tricia trish|patrick pat paddy|peter pierre pete|philip philippe phillip phil
raymond ray|rebecca becky becca|richard rick ricky rich dick|robert bob bobby rob robbie bert|ronald ron ronnie|russell russ
samantha sam sammy|samuel sam sammy|sarah sara sally sadie|sebastian sebastien seb|stanley stan|stephanie steph|stephen steven steve
susan suzanne sue susie|teresa theresa therese terry tess|terence terrence terry|theodore theo ted teddy|thomas tom tommy|timothy tim
valerie val|veronica veronique vero ronnie|victoria vicky tori|vincent vince|virginia ginny|walter walt wally
william guillaume will bill billy willie liam|zachary zach zack`;

const familiesOf = new Map<string, number[]>();
for (const [family, line] of FAMILIES.trim().split(/[|\n]/).entries())
  for (const name of line.split(' ')) familiesOf.set(name, [...(familiesOf.get(name) ?? []), family]);

export const areFormsOfOneName = (one: string, other: string): boolean =>
  familiesOf.get(one)?.some((family) => familiesOf.get(other)?.includes(family)) ?? false;
