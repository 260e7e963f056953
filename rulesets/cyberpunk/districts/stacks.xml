<objects>
  <district id="stacks">
    <name>The Stacks</name>
    <description>The Stacks. Twenty blocks of tenements, and every stairwell pays Mother Rust.</description>
    <!-- 120 by 80, through gzip and base64. The admin's map editor opens it. -->
    <map>
      H4sIAAAAAAACA81ayXHrMAy9/zZwhOImcrWrQAuY8JbavyhxAUhw0yhxNPEyFM0n7I9gAN5z/YPHWy4LmNK3r6/xCjNzJoEbF3Whvr9/DLjSR0cDYzVEYEBt
      eheG/fXp0iDEYXf8hQkOoWcC0Isfv8vAW7zCNzUM+U0Np2/YFS4ujVteuwbe77IBzCUwS2AYAHNYhjvASoYMTOfzWhKzAUwUdL2/R7y49LauarZVTUOJgxY7
      wPvSwRWyTtmyMW0rqg6zjgsXnAvDzxAazqWBnzr6oFi6kJi3IMaMVwe1yG/tgFfA3LdxNCZ2wwlrib/9Vaoa4uNZEkMygJJYhn4BTJaqK+DDq5NMnCJmxsYq
      mKPVONqYs35kOhVJs2NjivFoAPPuWjTKXAOv5nE49SW+CtzzaufN6YRFhendWQjUsDtLA3yiC2m/WZHgFRfZfciFRf4UA8kP/5xex//iucJJPPDHx2PyRQtz
      Oy8fcEHi52Xu1ORfdBv1uePJDOoD2fPANbJvkiWzGFfGgEuMyGEmSi5mdmxQHxHOvcdFKzKb4W0Oe2BS9Y/XyIxFlIpMCmfmQ8XQhMRsSBztun8SZVNDkV8v
      Sixv5hLWc0zJKQRfwQZwmGUD64rZUPVR8fa3zJRXJWav9q5zYZPMtNL+ScXooqrnvBru8erEGylxBB6QGQ1MQ2C6IHELmIxwkhww+FOeDZlJWcDUVPWIzEiB
      8CdtzIdpkhofmoptjX0HTwAXGqbB/u+ic8FJfl6pUnQlTkxIlRQ/fO6h/WLOGN4/X+feu18W6YaeQ78sPjXYoIg/V1oTDf60Rn0WXtS//wMsc5KovJ3eQmzk
      CEJPgcKAbNvILR6qPk6a/UJ8ZWenR9wqHM5+/KyMY2htzPP47Oy1zAUi/ar9aAmMuhU0A8wBmGxgMmRgubk1HpNvlJiqpfjIjr7+Bc4VZmNRFolO/Zyf0iOw
      Bcy0QQSYsHGYuGBjVNVy5FyQexS/4VxDiWMooYoybAJz1Y5ThL4N7I0u+kpyYtVp5ONSi3BHYhRK1Z29bhyT0aEYqJpqVeN8AuHs/udwcvYJG1dbmGM9o23M
      Ocysngz1JKZV58LD9DhS9bau6pL6oLOOBpwsHKiOBvJ+GlAH36soKX57jIH1Hpzo73V9Yj1/Lq3Vn11wtYL6UI+u+Ge5ixp1VE2rymvTT+tOz8ZL0HTFxn6r
      Ldz3pTgO5pMtp87BlGuH9Pep2FPyaiMrVt3b8Y7XP2Y/s4MVx6DDW59J5JOBXn4PwygTdq5OPADmRr8axmk2ZS5O+1qdYEPWJfX0cQ+/LQNLhMNYdj9/WdVU
      H0rlAxRr4zlvY0wNIjbPJIaqphrYZGgA1XFdW+Li9Gfrt8wyA5j3at28i8CyLcpze3woliqBSZPzpo2r5gJpYGX6RD1QOXuhtTnnMo5amyfUMpymVM1JlXbz
      hcMZdYMgsunVVMVx2vjIYbS8+lKT8HrKRE19FJlxefgsDedhVWZE4NQ/O8ijgWoYS6p0K/VZ7AatA6ceh40Ubg8f451k703Xf9sXfR7PJQAA
    </map>
  </district>

  <gate id="stacks_exit">
    <location>stacks</location><x>3</x><y>19</y>
    <name>metro to Lantern Market</name>
    <leads_to>to_stacks</leads_to>
  </gate>
  <mother_rust id="rust"><location>stacks</location><x>84</x><y>53</y></mother_rust>
  <terminal id="rust_terminal">
    <location>stacks</location><x>84</x><y>55</y>
    <name>Mother Rust's deck</name>
    <briefing>The first key is on Mother Rust's deck, in the south-east of the Stacks.</briefing>
    <outcome>The first key comes loose, and so do the gang's savings. “Buy armour,” says Moth. “The docks have shotguns.”</outcome>
    <reward>450</reward>
    <guard>rust</guard>
    <next>voss_terminal</next>
  </terminal>
  <punk><location>stacks</location><x>80</x><y>49</y></punk>
  <gunpunk><location>stacks</location><x>88</x><y>48</y></gunpunk>
  <locker><location>stacks</location><x>105</x><y>63</y><loot>small_stash</loot></locker>
  <locker><location>stacks</location><x>16</x><y>68</y><loot>small_stash</loot></locker>
  <locker><location>stacks</location><x>91</x><y>63</y><loot>small_stash</loot></locker>
  <locker><location>stacks</location><x>68</x><y>13</y><loot>small_stash</loot></locker>
  <locker><location>stacks</location><x>15</x><y>44</y><loot>small_stash</loot></locker>
  <locker><location>stacks</location><x>56</x><y>67</y><loot>small_stash</loot></locker>
  <punk><location>stacks</location><x>87</x><y>1</y></punk>
  <punk><location>stacks</location><x>96</x><y>12</y></punk>
  <punk><location>stacks</location><x>41</x><y>26</y></punk>
  <punk><location>stacks</location><x>31</x><y>78</y></punk>
  <punk><location>stacks</location><x>107</x><y>22</y></punk>
  <punk><location>stacks</location><x>103</x><y>3</y></punk>
  <punk><location>stacks</location><x>68</x><y>40</y></punk>
  <punk><location>stacks</location><x>114</x><y>78</y></punk>
  <gunpunk><location>stacks</location><x>106</x><y>52</y></gunpunk>
  <gunpunk><location>stacks</location><x>39</x><y>38</y></gunpunk>
  <gunpunk><location>stacks</location><x>118</x><y>44</y></gunpunk>
  <gunpunk><location>stacks</location><x>49</x><y>53</y></gunpunk>
  <gunpunk><location>stacks</location><x>103</x><y>38</y></gunpunk>
  <gunpunk><location>stacks</location><x>19</x><y>77</y></gunpunk>
  <gunpunk><location>stacks</location><x>93</x><y>28</y></gunpunk>
  <punk><location>stacks</location><x>65</x><y>47</y></punk>
  <punk><location>stacks</location><x>44</x><y>45</y></punk>
  <punk><location>stacks</location><x>40</x><y>12</y></punk>
  <punk><location>stacks</location><x>77</x><y>72</y></punk>
  <gunpunk><location>stacks</location><x>90</x><y>72</y></gunpunk>
  <gunpunk><location>stacks</location><x>78</x><y>65</y></gunpunk>
  <gunpunk><location>stacks</location><x>57</x><y>8</y></gunpunk>
  <gunpunk><location>stacks</location><x>33</x><y>16</y></gunpunk>
  <drifter><location>stacks</location><x>89</x><y>38</y></drifter>
  <drifter><location>stacks</location><x>114</x><y>31</y></drifter>
  <drifter><location>stacks</location><x>25</x><y>6</y></drifter>
  <drifter><location>stacks</location><x>92</x><y>18</y></drifter>
  <drifter><location>stacks</location><x>2</x><y>24</y></drifter>
  <drifter><location>stacks</location><x>76</x><y>52</y></drifter>
  <drifter><location>stacks</location><x>19</x><y>9</y></drifter>
  <drifter><location>stacks</location><x>109</x><y>34</y></drifter>
  <drifter><location>stacks</location><x>99</x><y>31</y></drifter>
  <drifter><location>stacks</location><x>48</x><y>46</y></drifter>
  <drifter><location>stacks</location><x>96</x><y>22</y></drifter>
  <drifter><location>stacks</location><x>3</x><y>36</y></drifter>
  <drifter><location>stacks</location><x>2</x><y>53</y></drifter>
  <drifter><location>stacks</location><x>3</x><y>74</y></drifter>
  <commuter><location>stacks</location><x>100</x><y>19</y></commuter>
  <commuter><location>stacks</location><x>14</x><y>58</y></commuter>
  <commuter><location>stacks</location><x>22</x><y>20</y></commuter>
  <commuter><location>stacks</location><x>53</x><y>76</y></commuter>
  <commuter><location>stacks</location><x>27</x><y>30</y></commuter>
  <commuter><location>stacks</location><x>78</x><y>10</y></commuter>
  <commuter><location>stacks</location><x>17</x><y>38</y></commuter>
  <commuter><location>stacks</location><x>96</x><y>61</y></commuter>
  <commuter><location>stacks</location><x>32</x><y>60</y></commuter>
  <commuter><location>stacks</location><x>107</x><y>3</y></commuter>
</objects>
